package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Topology;
import io.snbkit.sdk.cluster.HostLists;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads URLs, and the texts in which servers name their nodes. */
class ClusterFactsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          postgresql://a:1,b:2/d?user=u&targetServerType=primary | postgresql://a:1/d?user=u   | postgresql://b:2/d?user=u
          postgresql://[::1]:1,[::1]:2/d?loadBalanceHosts=true   | postgresql://[::1]:1/d      | postgresql://[::1]:2/d
          mariadb:sequential://a,b,a/d?password=x,y              | mariadb://a/d?password=x,y  | mariadb://b/d?password=x,y
          mysql://(host=a,port=1),(host=b,port=2)/d              | mysql://(host=a,port=1)/d   | mysql://(host=b,port=2)/d
          mysql:loadbalance://u:x,y@a,b/d                        | mysql://u:x,y@a/d           | mysql://u:x,y@b/d
          ignite:thin://a:1,b:2;user=u                           | ignite:thin://a:1;user=u    | ignite:thin://b:2;user=u
          oracle:thin:@tcp://a:1,b:1/s                           | oracle:thin:@tcp://a:1/s    | oracle:thin:@tcp://b:1/s
          """)
  void aListOfHostsIsSplit(String list, String first, String second) {
    assertThat(HostLists.split("jdbc:" + list, Map.of()))
        .containsExactly("jdbc:" + first, "jdbc:" + second);
    assertThat(HostLists.splitIfAlike("jdbc:" + list, Map.of())).containsExactly("jdbc:" + list);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          postgresql://a/d?password=x,y&options=//b,c                                 | 1
          postgresql:d                                                                | 1
          sqlite:/data/a,b.db                                                         | 1
          sqlite:///data/a,b.db                                                       | 1
          sqlserver://a:1;password=x,y                                                | 1
          sqlserver://a:1;failoverPartner=b                                           | 2
          db2://a:1/d:clientRerouteAlternateServerName=b,c;                           | 3
          oracle:thin:@(DESCRIPTION=(ADDRESS_LIST=(ADDRESS=(HOST=a))(ADDRESS=(HOST=b)))) | 2
          """)
  void anyOtherUrlStaysWholeAndItsHostsAreCounted(String url, int hosts) {
    assertThat(JdbcHosts.split("jdbc:" + url)).containsExactly("jdbc:" + url);
    assertThat(JdbcHosts.count("jdbc:" + url)).isEqualTo(hosts);
  }

  @Test
  void severalHostsHideTheNodeThatAnswered() {
    assertThat(JdbcHosts.behind(2, new Topology("Galera", 3, "a", false, "c")))
        .isEqualTo(new Topology("Galera", 3, "", false, "c"));
    assertThat(JdbcHosts.behind(2, Topology.SINGLE).nodes()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # members | their addresses | wsrep_cluster_address          | nodes
          3         | a,b,c           | gcomm://                       | 3
          1         | a               | gcomm://a,b,c?pc.wait_prim=no  | 3
          3         | a,,b            | gcomm://a,b,arbitrator         | 2
          1         | a               | gcomm://                       | 1
          0         | ''              | gcomm://a,b,c                  | 1
          """)
  void galeraCountsNodesThatAreDownAndNoArbitrator(
      int members, String addresses, String configured, int nodes) {
    assertThat(MariaDbTopology.galeraNodes(members, addresses, configured)).isEqualTo(nodes);
  }

  @Test
  void aSpiderTableNamesItsServersInCommentsOrOptions() {
    String table = "CREATE TABLE `t` (`host` int, `port` int) ENGINE=SPIDER ";
    assertThat(
            SpiderShards.serversIn(
                table
                    + "COMMENT='wrapper \"mysql\", table \"t\"'\n PARTITION BY KEY (`id`)\n"
                    + "(PARTITION `p1` COMMENT = 'srv \"s1\"' ENGINE = SPIDER,\n"
                    + " PARTITION `p2` ENGINE = SPIDER `REMOTE_SERVER`='s2')"))
        .containsExactlyInAnyOrder("s1", "s2");
    assertThat(
            SpiderShards.serversIn(
                table
                    + "COMMENT='host \"h\", table \"host\"'\n"
                    + " PARTITION BY KEY (`id`)\n"
                    + "(PARTITION `p1` COMMENT = 'port \"1\"',\n"
                    + " PARTITION `p2` COMMENT = 'port \"2\"')"))
        .containsExactlyInAnyOrder("h:1", "h:2");
    assertThat(SpiderShards.serversIn(table + "COMMENT='srv \"s1 s2\"'"))
        .containsExactlyInAnyOrder("s1", "s2");
  }
}
