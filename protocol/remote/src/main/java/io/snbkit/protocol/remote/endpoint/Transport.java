package io.snbkit.protocol.remote.endpoint;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The ways in which a connector carries its calls. Each protocol lists its default first. */
public enum Transport {
  OKHTTP("http"),
  HTTP_LEAN("http"),
  GRPC("grpc"),
  GRPC_STREAM("grpc");

  public static final String SETTING = "transport";

  /** This value chooses a protocol's last transport, so one property file suits both connectors. */
  private static final String FASTEST = "fastest";

  private final String protocol;

  Transport(String protocol) {
    this.protocol = protocol;
  }

  public String id() {
    return EnumNames.id(this);
  }

  /** Picks this transport's URL among a server's two, and adds the setting as its only query. */
  public String among(String httpUrl, String grpcUrl) {
    return (protocol.equals("http") ? httpUrl : grpcUrl) + "?" + SETTING + "=" + id();
  }

  /** Reads the setting. A blank one chooses the protocol's default. */
  public static Transport choose(String protocol, String setting) {
    List<Transport> own =
        Arrays.stream(values()).filter(transport -> transport.protocol.equals(protocol)).toList();
    Map<String, Transport> byName = new HashMap<>();
    own.forEach(transport -> byName.put(transport.id(), transport));
    byName.put("", own.get(0));
    byName.put(protocol, own.get(0));
    byName.put(FASTEST, own.get(own.size() - 1));
    Transport chosen = byName.get(EnumNames.asId(setting));
    if (chosen == null) {
      throw new InvalidArgumentException(
          "%s is %s, which %s:// does not have; give %s or %s"
              .formatted(SETTING, Display.value(setting), protocol, EnumNames.list(own), FASTEST));
    }
    return chosen;
  }
}
