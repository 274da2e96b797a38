FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/ride-the-bus \
    && /opt/ride-the-bus/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group --create-home bus \
    && install --directory --owner bus --group bus /data
COPY --from=build /opt/ride-the-bus /opt/ride-the-bus
# A user's RIDE_THE_BUS_DATABASE, or a platform's DATABASE_URL, comes before the image's file.
ENV PATH=/opt/ride-the-bus/bin:$PATH \
    RIDE_THE_BUS_HOST=0.0.0.0 \
    RIDE_THE_BUS_IMAGE_DATABASE=/data/games.db
USER 10001:10001
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["python", "-c", \
    "import http.client; from ride_the_bus.cli.serve import default_port; c = http.client.HTTPConnection('127.0.0.1', default_port()); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["ride-the-bus"]
