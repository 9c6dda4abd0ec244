package io.snbkit.jdbc.internal;

import io.snbkit.sdk.Topology;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the hosts in a JDBC URL of any vendor. */
final class JdbcHosts {
  private static final String KIND = "several hosts";

  // The groups are the scheme, a mode of MariaDB's or MySQL's driver, a login, the hosts, and the
  // rest.
  private static final Pattern LIST =
      Pattern.compile(
          "(?is)(jdbc:[^/?;@(]*?)"
              + "(:(?:loadbalance|load-balance(?:-read)?|replication|sequential|failover))?"
              + "(:@?(?:[a-z]+:)?//(?:[^/?;@]*@)?)((?:\\([^)]*\\)|[^/?;(])+)(.*)");
  // MySQL's form (host=a,port=1) has commas of its own.
  private static final Pattern BETWEEN_HOSTS = Pattern.compile(",(?![^(]*\\))");
  // With one host left, these would refuse a replica, or choose among nothing.
  private static final Pattern ROUTING =
      Pattern.compile("(?i)(targetServerType|loadBalanceHosts|hostRecheckSeconds)=.*");
  // Oracle's descriptor has one of these for each host.
  private static final Pattern ADDRESS = Pattern.compile("(?i)\\(\\s*ADDRESS\\s*=");
  // SQL Server and Db2 name further hosts in a setting.
  private static final Pattern ALTERNATES =
      Pattern.compile("(?i)[;:?&](?:failoverPartner|clientRerouteAlternateServerName)=([^;&]+)");

  private JdbcHosts() {}

  /** Returns one URL for each host, or the URL itself if its hosts are not a plain list. */
  static List<String> split(String url) {
    Matcher parts = LIST.matcher(url);
    if (!parts.matches()) {
      return List.of(url);
    }
    List<String> hosts =
        BETWEEN_HOSTS
            .splitAsStream(parts.group(4))
            .map(String::strip)
            .filter(host -> !host.isEmpty())
            .distinct()
            .toList();
    if (hosts.size() < 2) {
      return List.of(url);
    }
    String rest = withoutRouting(parts.group(5));
    return hosts.stream().map(host -> parts.group(1) + parts.group(3) + host + rest).toList();
  }

  private static String withoutRouting(String rest) {
    String[] pathAndQuery = rest.split("\\?", 2);
    if (pathAndQuery.length == 1) {
      return rest;
    }
    List<String> kept =
        Stream.of(pathAndQuery[1].split("&")).filter(ROUTING.asMatchPredicate().negate()).toList();
    return pathAndQuery[0] + (kept.isEmpty() ? "" : "?" + String.join("&", kept));
  }

  static int count(String url) {
    long alternates =
        ALTERNATES.matcher(url).results().mapToLong(one -> one.group(1).split(",").length).sum();
    return (int) Math.max(split(url).size() + alternates, ADDRESS.matcher(url).results().count());
  }

  /** The driver chooses a host for each connection, so one answer does not name the node. */
  static Topology behind(int hosts, Topology answered) {
    return hosts == 1
        ? answered
        : new Topology(
            answered.hasSeveralNodes() ? answered.kind() : KIND,
            Math.max(hosts, answered.nodes()),
            "",
            answered.readOnly(),
            answered.cluster());
  }
}
