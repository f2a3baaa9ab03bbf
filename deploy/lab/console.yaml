# Each run of the simulator writes a whole day at once, so each poll reads the last day again.
sources:
  - name: jaeger
    type: jaeger
    url: http://jaeger:16686
    lookback: 2d
    interval: 1m
    overlap: 1d
  - name: siem
    type: opensearch
    url: http://opensearch:9200
    index: ocsf-*
    lookback: 2d
    interval: 1m
    overlap: 1d
