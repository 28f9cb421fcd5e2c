"""The OpenAPI document, made from the views and payloads, and the page that shows it."""
