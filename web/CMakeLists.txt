# The browser client.
