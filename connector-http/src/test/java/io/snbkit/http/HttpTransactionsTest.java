package io.snbkit.http;

import io.snbkit.sdk.Backend;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.RemoteTransactionContract;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@ValueSource(strings = {"okhttp", "http-lean"})
class HttpTransactionsTest extends RemoteTransactionContract {
  @Parameter String transport;

  @Override
  protected String serve(Backend backend) {
    return closing(new TestServer(SnbServer.start(backend, ServerOptions.FREE_PORTS))).url()
        + "?transport="
        + transport;
  }
}
