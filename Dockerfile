FROM python:3.12-slim AS build
WORKDIR /source
COPY . .
# --build-arg EXTRAS='[whisper]' adds the local transcriber, and '[ocr]' the reading of medical orders.
ARG EXTRAS=""
RUN python -m venv /opt/otimus && /opt/otimus/bin/pip install --no-cache-dir -c constraints.txt ".${EXTRAS}"

FROM python:3.12-slim
RUN useradd --uid 10001 --create-home otimus && install -d -o otimus -m 700 /data
COPY --from=build /opt/otimus /opt/otimus
ENV PATH=/opt/otimus/bin:$PATH OTIMUS_CLINIC=/clinics OTIMUS_DATA_DIR=/data HF_HOME=/data/models
USER otimus
WORKDIR /home/otimus
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=4)"]
ENTRYPOINT ["otimus"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
