package io.snbkit.http;

import io.snbkit.testkit.Slow;

/** The same contract over the connector's other transport, and in its other encoding. */
@Slow
class LeanConnectorTest extends HttpConnectorTest {
  @Override
  protected String transport() {
    return "http-lean";
  }

  @Override
  protected String encoding() {
    return "auto";
  }
}
