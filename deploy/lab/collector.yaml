receivers:
  otlp:
    protocols:
      http:
        endpoint: 0.0.0.0:4318

# With no queue, the simulator ends only once the backends hold its traffic.
exporters:
  otlp_grpc/jaeger:
    endpoint: jaeger:4317
    tls:
      insecure: true
    sending_queue:
      enabled: false
  opensearch:
    http:
      endpoint: http://opensearch:9200
    logs_index: ocsf-events
    # The document is the log record's body: the OCSF event, with nothing around it. That drops the name and span id
    # of a gen_ai.* or acs.* log event, so send those to the console's own receiver.
    mapping:
      mode: bodymap
    sending_queue:
      enabled: false

service:
  pipelines:
    traces:
      receivers: [otlp]
      exporters: [otlp_grpc/jaeger]
    logs:
      receivers: [otlp]
      exporters: [opensearch]
