package io.snbkit.fuzz;

import io.snbkit.audit.tuning.RunDurations;
import io.snbkit.files.csv.TextValues;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.ServerAddress;
import io.snbkit.protocol.remote.endpoint.ServerList;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.OperationSchema;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What people type on a command line or as a property's value. */
final class TextParsers {
  // The keys tokenFile and caFile, perhaps escaped, would have any file of this machine read.
  private static final Pattern NAMES_A_FILE = Pattern.compile("(?isu)file|\\?.*%");

  private TextParsers() {}

  static List<Parser> addresses() {
    return List.of(
        Parser.ofText("127.0.0.1:1/a,[::1]:2?readTimeout=5", rest -> open("http://" + rest)),
        Parser.ofText("localhost?transport=http-lean", rest -> open("http://" + rest)),
        Parser.ofText("localhost:1,[::1]?keepAliveDuration=9", rest -> parse("grpc://" + rest)),
        Parser.ofText(
            "https://a:1/b?c=d,e", url -> ServerAddress.url(Map.of("url", url), "http", 1)),
        Parser.ofText("a, ::1", host -> ServerAddress.url(Map.of("host", host), "grpc", 1)),
        Parser.ofText("jdbc:postgresql://a:b@c:1/d?user=e&password=f", Secrets::url));
  }

  /** Opening looks no name up and sends nothing. Jazzer would stop a connection as a finding. */
  private static void open(String url) {
    if (!NAMES_A_FILE.matcher(url).find()) {
      Backends.open(url).close();
    }
  }

  /** Opens no channel, since Jazzer's check of {@code Unsafe} itself fails on Netty's queues. */
  private static void parse(String list) {
    if (!NAMES_A_FILE.matcher(list).find()) {
      ServerList.split(list).forEach(url -> Endpoint.parse(url, Map.of(), Endpoint.GRPC_PORT));
    }
  }

  static List<Parser> values() {
    return List.of(
        Parser.ofText("2h 5.5min", RunDurations::parse),
        Parser.ofText("2:05:00", RunDurations::parse),
        value("creationDate", "2010-02-14T15:32:10.447+0000"),
        value("creationDate", "2010/2/14 15:32:10,4 +05:30"),
        value("creationDate", "1266161530447"),
        value("birthday", "1989-12-03"),
        value("personId", "1.343E+03"),
        value("tagIds", "1;2.0"),
        value("studyAt", "673,2005;677,2006"));
  }

  private static Parser value(String field, String example) {
    return Parser.ofText(
        example,
        text ->
            TextValues.parse(
                OperationSchema.of(OperationType.IU1).parameter(field).orElseThrow(), text));
  }
}
