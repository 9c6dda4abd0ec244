package io.snbkit.embedded;

class LoadedGraphTest extends UpdatedGraphTest {
  @Override
  protected boolean bulkLoads() {
    return true;
  }
}
