package org.example.snb;

import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Model;
import io.snbkit.junit.AcidTests;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.testcontainers.SnbServerContainer;
import org.testcontainers.junit.jupiter.Container;
import org.testcontainers.junit.jupiter.Testcontainers;

/** Runs the ACID suite on a server in a container. The first run builds the image. */
@Testcontainers(disabledWithoutDocker = true)
class AcidInAContainerTest extends AcidTests {
  @Container
  static final SnbServerContainer SERVER =
      new SnbServerContainer().withIsolation(Isolation.SERIALIZABLE);

  @Override
  protected Backend backend() {
    return Backends.open(SERVER.getHttpUrl());
  }

  @Override
  protected Model claim() {
    return Model.SERIALIZABLE;
  }

  @Override
  protected AcidSuite suite() {
    return AcidSuite.DEFAULT.transactions(500);
  }
}
