# The volume is named after this. By default it is the folder, which changes with each download.
name: fasttrack

services:
  bot:
    build: .
    env_file: .env
    environment:
      FASTTRACK_DB: /data/fasttrack.db  # whatever .env says, as only /data is kept
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    logging:
      driver: local  # which rotates

volumes:
  data:
