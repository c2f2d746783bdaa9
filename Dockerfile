# compose.yaml builds and runs this. See docs/hosting.md.
FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/requirements.lock /src \
    && useradd --system --uid 10001 tribalance \
    && install --directory --owner tribalance /var/lib/tribalance-bot

# Or else glibc keeps freed memory for each thread that has drawn.
ENV MALLOC_ARENA_MAX=1
USER tribalance
WORKDIR /var/lib/tribalance-bot
VOLUME /var/lib/tribalance-bot
HEALTHCHECK --interval=1m --timeout=30s --start-period=5m CMD ["tribalance-bot", "status"]
ENTRYPOINT ["tribalance-bot"]
CMD ["run"]
