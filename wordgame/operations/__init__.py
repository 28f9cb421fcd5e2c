"""What an operator needs: system checks, probes, metrics, backups and the audit."""
