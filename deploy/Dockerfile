# Build from the project's root: docker build -f deploy/Dockerfile -t wordgame .
FROM python:3.11-slim AS build
RUN python -m venv /opt/wordgame
WORKDIR /source
COPY requirements/run.txt requirements/
RUN /opt/wordgame/bin/pip install --no-cache-dir --no-deps -r requirements/run.txt
COPY . .
RUN /opt/wordgame/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
COPY --from=build /opt/wordgame /opt/wordgame
RUN useradd --system --home-dir /data wordgame && install -d -o wordgame -m 700 /data
ENV PATH=/opt/wordgame/bin:$PATH WORDGAME_DATA_DIR=/data PYTHONUNBUFFERED=1
USER wordgame
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=5s --start-period=60s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=3)"]
CMD ["wordgame", "serve", "--host", "0.0.0.0"]
