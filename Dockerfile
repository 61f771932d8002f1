# The server, as docs/hosting.md describes it. BASE needs Python 3.11 or later, with venv.
ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
COPY pyproject.toml README.md /source/
COPY src /source/src
RUN python3 -m venv /opt/trashcards \
    && /opt/trashcards/bin/pip install --no-cache-dir /source \
    && /opt/trashcards/bin/pip uninstall --yes pip setuptools

FROM ${BASE}
COPY --from=build /opt/trashcards /opt/trashcards
RUN useradd --uid 10001 --user-group --no-create-home trashcards \
    && install -d -o trashcards -g trashcards -m 700 /data
USER 10001:10001
ENV PATH=/opt/trashcards/bin:/usr/local/bin:/usr/bin:/bin PORT=8410 TRASHCARDS_HOST=0.0.0.0
VOLUME /data
EXPOSE 8410
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python3", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["sh", "-c", "exec trashcards serve --data /data --port \"$PORT\""]
