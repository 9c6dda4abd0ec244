# The reference server; docs/server.md says how to use it. This builds in a checkout and in an
# unpacked archive, and needs nothing of BuildKit.
ARG BUILDER_IMAGE=docker.io/library/eclipse-temurin:17-jdk
ARG RUNTIME_IMAGE=docker.io/library/eclipse-temurin:17-jre

FROM ${BUILDER_IMAGE} AS build
COPY . /source
RUN sh /source/docker/build /source /image

FROM ${RUNTIME_IMAGE}
COPY --from=build /image /
# Only the image's own Java can make its class-data archive. The entry point unpacks it again.
RUN mkdir /store && chown 10001:10001 /store && /opt/snbkit/bin/snbkit --version && \
  gzip -9 /opt/snbkit/class-data/*.jsa && chmod -R a+rX /opt/snbkit/class-data
ENV PATH=/opt/snbkit/bin:$PATH SNBKIT_HTTP_PORT=10000 SNBKIT_GRPC_PORT=21021 \
  SNBKIT_CLASS_DATA=/tmp/snbkit-class-data
USER 10001:10001
WORKDIR /tmp
VOLUME /store
EXPOSE 10000 21021
HEALTHCHECK --interval=10s --timeout=10s --start-period=30m CMD ["/opt/snbkit/docker/health"]
ENTRYPOINT ["/opt/snbkit/docker/entrypoint"]
CMD ["serve"]
