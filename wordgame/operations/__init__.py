"""What an operator needs: probes, metrics, backups and the audit."""
