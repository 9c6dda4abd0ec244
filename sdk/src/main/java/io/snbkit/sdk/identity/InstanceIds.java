package io.snbkit.sdk.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.Failures;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Makes the values of {@link BackendInfo#instance}. Each is a hash, so that a server tells its
 * clients no path and no host name.
 */
public final class InstanceIds {
  /** The name of snbkit's own engine starts with this text. */
  public static final String REFERENCE_ENGINE = "snbkit reference engine";

  /** A backend that queues all its calls has this text in its name, which a server passes on. */
  public static final String ONE_CALL_AT_A_TIME = ", one call at a time";

  private static final String BY_ADDRESS = "address-";
  private static final int DIGITS = 16;
  private static final Pattern LOOPBACK =
      Pattern.compile("(?<=//)(localhost|127(\\.[0-9]+){3}|\\[::1])(?=[:/]|$)");
  private static final String MACHINE = machine();

  private InstanceIds() {}

  /** Returns the id of a backend that these facts set apart from all others. */
  public static String of(List<String> facts) {
    return UUID.nameUUIDFromBytes(String.join("\0", facts).getBytes(UTF_8))
        .toString()
        .replace("-", "")
        .substring(0, DIGITS);
  }

  /** Returns the id of an engine of this name that keeps its data in a local folder. */
  public static String inFolder(String name, Path folder) {
    File file = folder.toFile();
    try {
      return of(List.of(name, MACHINE, file.getCanonicalPath()));
    } catch (IOException e) {
      throw new InvalidArgumentException(
          "cannot find the folder %s (%s)".formatted(folder, Failures.reason(e)), e);
    }
  }

  /** Returns the id of a backend known only by its name and addresses, without passwords. */
  public static String at(String name, List<String> addresses) {
    return BY_ADDRESS
        + of(List.of(name, of(addresses.stream().map(InstanceIds::fromAnywhere).toList())));
  }

  /** Lets the address stand in for an instance that the backend does not name. */
  public static BackendInfo orAt(BackendInfo info, String address) {
    return info.instance().isEmpty()
        ? info.withInstance(at(info.name().equals(address) ? "" : info.name(), List.of(address)))
        : info;
  }

  /** Returns the id of a database together with the queries that the variant stands for. */
  public static String withVariant(BackendInfo database, String variant) {
    List<String> facts = List.of(database.instance(), variant);
    return isDeclared(database.instance()) ? of(facts) : at(database.name(), facts);
  }

  /** Tells whether the backend itself has named this instance. */
  public static boolean isDeclared(String instance) {
    return !instance.isEmpty() && !instance.startsWith(BY_ADDRESS);
  }

  /** Returns a text that two backends share if they lead to the same running node. */
  public static String nodeOf(BackendInfo info) {
    String node = info.topology().node();
    return node.isEmpty() ? of(List.of(info.instance(), info.incarnation())) : node;
  }

  /** Returns the id of several servers together, in any order. */
  public static String ofAll(Collection<String> instances) {
    List<String> distinct = instances.stream().distinct().sorted().toList();
    return distinct.size() == 1 ? distinct.get(0) : at("", distinct);
  }

  /**
   * Tells whether two backends are one installation, or nodes of one cluster. A node that a
   * failover has left alone still names its cluster, but two such nodes may be unrelated copies.
   */
  public static boolean areOneSystem(BackendInfo one, BackendInfo other) {
    String cluster = one.topology().cluster();
    return (!one.instance().isEmpty() && one.instance().equals(other.instance()))
        || (!cluster.isEmpty()
            && cluster.equals(other.topology().cluster())
            && (one.topology().hasSeveralNodes() || other.topology().hasSeveralNodes()));
  }

  /** Tells whether two backends show themselves as different products, versions or settings. */
  public static boolean areOtherProducts(BackendInfo one, BackendInfo other) {
    return isDeclared(one.instance())
        && isDeclared(other.instance())
        && !areOneSystem(one, other)
        && !one.name().equals(other.name());
  }

  /** Loopback has several spellings, and means another server on each machine. */
  private static String fromAnywhere(String address) {
    String lower = address.toLowerCase(Locale.ROOT);
    return LOOPBACK.matcher(lower).replaceAll(match -> of(List.of(MACHINE)));
  }

  /** Returns this machine's name, for people to read. */
  public static String hostName() {
    try {
      return readHostName().strip();
    } catch (IOException e) {
      return "without a name";
    }
  }

  /** Linux tells the host's name without the look-up in DNS that Java makes, which can hang. */
  private static String readHostName() throws IOException {
    Path name = Path.of("/proc/sys/kernel/hostname");
    return Files.exists(name) ? Files.readString(name) : InetAddress.getLocalHost().getHostName();
  }

  private static String machine() {
    Path id = Path.of("/etc/machine-id");
    try {
      return readHostName() + (Files.isReadable(id) ? Files.readString(id) : "");
    } catch (IOException e) {
      // A machine without a name must match no other machine, even at the cost of not matching
      // itself after a restart.
      return UUID.randomUUID().toString();
    }
  }
}
