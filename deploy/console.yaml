# The configuration of the console in docker-compose.yml. Run `docker compose restart console` after a change.
# A ${VARIABLE} must also be listed under the service's `environment`, and a port under its `ports`.

# publicUrl: https://acs.example.com

# auth:
#   ingestTokens:
#     - { name: guardian, token: "${GUARDIAN_TOKEN}", party: guardian }

# otlp:
#   grpcPort: 4317

# sources:
#   - { name: traces, type: jaeger, url: "http://jaeger.example.com:16686" }
