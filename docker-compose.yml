# docker compose up                  the console, at http://127.0.0.1:8420
# docker compose --profile lab up    also a second one, at http://127.0.0.1:8421, that pulls simulated traffic
# Each prints its access token on its first start. docs/deployment.md has the rest.
name: acs-console

x-image: &image
  build: .
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-console: &console
  <<: *image
  command: [serve, --host, 0.0.0.0, --data, /data, --make-token, --config, /etc/acs-console.yaml]
  stop_grace_period: 20s

x-lab: &lab
  profiles: [lab]
  networks: [lab]

services:
  console:
    <<: *console
    restart: unless-stopped
    ports: ["127.0.0.1:8420:8420"]
    volumes: ["data:/data", "./deploy/console.yaml:/etc/acs-console.yaml:ro"]

  # A console of its own, so that simulated sessions never mix with real evidence.
  lab-console:
    <<: [*console, *lab]
    ports: ["127.0.0.1:8421:8420"]
    volumes: ["lab-data:/data", "./deploy/lab/console.yaml:/etc/acs-console.yaml:ro"]
    depends_on:
      simulator: { condition: service_completed_successfully }

  simulator:
    <<: [*image, *lab]
    command: [simulate, --to, "http://collector:4318"]
    healthcheck: { disable: true }
    depends_on: [collector]

  collector:
    <<: *lab
    image: otel/opentelemetry-collector-contrib:0.148.0
    volumes: ["./deploy/lab/collector.yaml:/etc/otelcol-contrib/config.yaml:ro"]
    depends_on:
      jaeger: { condition: service_started }
      opensearch-template: { condition: service_completed_successfully }

  jaeger:
    <<: *lab
    image: jaegertracing/all-in-one:1.76.0
    environment:
      COLLECTOR_OTLP_GRPC_HOST_PORT: 0.0.0.0:4317
    ports: ["127.0.0.1:16686:16686"]

  # It has no authentication, so it publishes no port.
  opensearch:
    <<: *lab
    image: &opensearch opensearchproject/opensearch:3.5.0
    environment:
      discovery.type: single-node
      DISABLE_INSTALL_DEMO_CONFIG: "true"
      DISABLE_SECURITY_PLUGIN: "true"
      OPENSEARCH_JAVA_OPTS: -Xms512m -Xmx512m
    healthcheck:
      test: [CMD, curl, -fsS, "http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow"]
      interval: 5s
      retries: 60

  # Left to guess the mappings, OpenSearch rejects each event whose field types differ from the first event's.
  opensearch-template:
    <<: *lab
    image: *opensearch
    entrypoint: [curl, -fsS, -X, PUT, -H, "Content-Type: application/json", -d, "@/template.json"]
    command: ["http://opensearch:9200/_index_template/ocsf"]
    volumes: ["./deploy/lab/ocsf-template.json:/template.json:ro"]
    depends_on:
      opensearch: { condition: service_healthy }

networks:
  lab:

volumes:
  data:
  lab-data:
