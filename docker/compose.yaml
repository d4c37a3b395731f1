# Gasthaus behind Caddy, which gets and renews the certificate. See docs/hosting.md.
name: gasthaus

services:
  gasthaus:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      GASTHAUS_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=games.example.org into docker/.env}
      # Without one, only `gasthaus admin open` opens rooms.
      GASTHAUS_ROOM_KEY: ${ROOM_KEY:-}
      # No port of this container is published, so only Caddy reaches it from a private address.
      GASTHAUS_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data
    networks:
      - inside
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      - inside
      - outside
    depends_on:
      gasthaus:
        condition: service_healthy
    restart: unless-stopped

networks:
  inside:
    internal: true
  outside:

volumes:
  data:
  certificates:
