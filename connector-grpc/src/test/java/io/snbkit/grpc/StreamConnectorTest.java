package io.snbkit.grpc;

import io.snbkit.testkit.Slow;

/** The same contract over the connector's other transport. */
@Slow
class StreamConnectorTest extends GrpcConnectorTest {
  @Override
  protected String transport() {
    return "grpc-stream";
  }
}
