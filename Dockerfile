FROM python:3.11-slim

WORKDIR /app
COPY pyproject.toml constraints.txt README.md ./
COPY engine engine
COPY render render
COPY bot bot
RUN pip install --no-cache-dir -c constraints.txt . \
    && useradd --system fasttrack \
    && install -d -m 700 -o fasttrack /data

USER fasttrack
# glibc would otherwise keep a heap of freed memory for each thread.
ENV FASTTRACK_DB=/data/fasttrack.db PYTHONUNBUFFERED=1 MALLOC_ARENA_MAX=1
VOLUME /data
HEALTHCHECK --interval=1m --timeout=20s --start-period=3m CMD ["fasttrack", "health"]
ENTRYPOINT ["fasttrack"]
CMD ["run"]
