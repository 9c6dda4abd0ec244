package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import io.snbkit.dataset.Layout;
import io.snbkit.protocol.grpc.v1.AddForumRequest;
import io.snbkit.protocol.grpc.v1.RecentLikersRequest;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.Transactions;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Goes past each limit of a server with 128 MiB of heap, which must refuse and carry on. */
class SmallHeapIT {
  private static final int MIB = 1 << 20;
  private static final long AUTHOR = 1;
  private static final int LAYERS = 30;
  private static final String ADD_FORUM = "snbkit.v1.Interactive/AddForum";
  private static final String FORUM =
      "{\"forumId\":1,\"creationDate\":0,\"moderatorId\":0,\"forumTitle\":\"%s\",\"tagIds\":[%s]}";

  private static Command server;
  private static RawCalls raw;
  private static List<Backend> clients;

  /** One of the ten persons of a layer, each of whom knows all of the next layer. */
  private static long person(int layer, int number) {
    return 1000 + 10L * layer + number;
  }

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    Scenario graph = new Scenario().postWith(1, AUTHOR, "", "x".repeat(MIB));
    for (int layer = 0; layer < LAYERS; layer++) {
      for (int pair = 0; pair < 100; pair++) {
        graph.knows(person(layer, pair / 10), person(layer + 1, pair % 10), 0);
      }
      for (int number = 0; number < 10; number++) {
        graph.likes(person(layer, number), 1, 0);
      }
    }
    Path data = graph.write(folder.resolve("data"), Layout.COMPOSITE, true);
    List<Object> snbkit = new ArrayList<>(Command.snbkit());
    snbkit.add(1, "-Xmx128m");
    server =
        Command.start(folder, snbkit, "serve", "--data", data, "--http-port=0", "--grpc-port=0");
    String http = server.awaitUrl("http");
    String grpc = server.awaitUrl("grpc");
    raw = new RawCalls(http, grpc);
    clients = Stream.of(http, grpc, grpc + "?transport=grpc-stream").map(Backends::open).toList();
  }

  @AfterEach
  void theServerStillAnswers() {
    for (Backend client : clients) {
      assertThat(client.execute(new PersonProfile(AUTHOR)).firstName()).isEqualTo("P1");
    }
  }

  @AfterAll
  static void itHasLoggedNoFailure() throws Exception {
    raw.close();
    clients.forEach(Backend::close);
    assertThat(server.terminate().expectExit(0)).doesNotContain("Error", "Exception");
  }

  /** The one outcome that a new forum has, however it is sent. */
  private static String addForum(String title, int tags) throws Exception {
    ByteString bytes =
        AddForumRequest.newBuilder()
            .setForumId(1)
            .setForumTitle(title)
            .addAllTagIds(Collections.nCopies(tags, 1L))
            .build()
            .toByteString();
    String overHttp =
        raw.http("operations/IU4", FORUM.formatted(title, "1,".repeat(tags - 1) + "1"));

    assertThat(
            List.of(
                raw.unary(ADD_FORUM, bytes),
                raw.compressed(ADD_FORUM, bytes),
                raw.stream(ADD_FORUM, bytes)))
        .containsOnly(overHttp);
    return overHttp;
  }

  private static void assertRefused(Operation<?> read, String message) {
    for (Backend client : clients) {
      assertThatThrownBy(() -> client.execute(read))
          .isInstanceOf(InvalidArgumentException.class)
          .hasMessageContaining(message);
    }
  }

  @Test
  void aLargeRequest() throws Exception {
    // One wide char doubles the memory of the whole text. The engine then misses the moderator.
    assertThat(addForum("x".repeat(7 * MIB) + "中", 1)).startsWith("not-found");
    assertThat(addForum("x".repeat(17 * MIB), 1))
        .startsWith("invalid-argument: the request is over the limit")
        .contains("more memory");
  }

  @Test
  void aLongList() throws Exception {
    assertThat(addForum("", 10_000)).startsWith("not-found");
    assertThat(addForum("", 10_001))
        .isEqualTo("invalid-argument: tagIds has 10001 elements; give at most 10000");
    assertThat(addForum("", 3 * MIB))
        .startsWith("invalid-argument: tagIds takes the request past 100000 values");
  }

  @Test
  void millionsOfEmptyThings() throws Exception {
    // Field 2 with no bytes: an empty step, and unknown to the health service.
    ByteString empties = ByteString.copyFromUtf8("\22\0".repeat(3 * MIB));
    String tooMany = "invalid-argument: steps takes the request past 100000 values";

    assertThat(raw.http("transactions/execute", "{\"steps\":[" + "{},".repeat(2 * MIB) + "{}]}"))
        .startsWith(tooMany);
    assertThat(raw.unary("snbkit.v1.Transactions/Execute", empties)).startsWith(tooMany);
    for (String method :
        List.of(
            "grpc.health.v1.Health/Check",
            "grpc.reflection.v1.ServerReflection/ServerReflectionInfo")) {
      assertThat(raw.compressed(method, empties)).contains("over the limit of 100000 bytes");
    }
  }

  @Test
  void deepNesting() throws Exception {
    for (int depth : List.of(101, MIB)) {
      assertThat(raw.http("operations/IS1", "[".repeat(depth)))
          .isEqualTo(
              "invalid-argument: malformed JSON (Document nesting depth (101) exceeds the maximum"
                  + " allowed (100))");
      // The start of a group, which is protobuf's only way to nest without a schema.
      ByteString groups = ByteString.copyFromUtf8("{".repeat(depth));
      assertThat(List.of(raw.unary(ADD_FORUM, groups), raw.stream(ADD_FORUM, groups)))
          .allMatch(outcome -> outcome.startsWith("invalid-argument: the bytes are not a request"));
    }
  }

  @Test
  void aHighLimit() throws Exception {
    assertThat(
            List.of(
                raw.http("operations/IC7", "{\"personId\":1,\"limit\":100001}"),
                raw.unary(
                    "snbkit.v1.Interactive/RecentLikers",
                    RecentLikersRequest.newBuilder().setLimit(100_001).build().toByteString())))
        .containsOnly("invalid-argument: limit is 100001; give 1 to 100000");
  }

  @Test
  void aLargeAnswer() {
    assertRefused(new RecentLikers(AUTHOR, 300), "the answer is over the limit of 15 MiB");
    clients.forEach(client -> assertThat(client.execute(new RecentLikers(AUTHOR, 15))).hasSize(15));
  }

  @Test
  void manyLargeAnswersAtOnce() throws Exception {
    List<Callable<Integer>> calls = new ArrayList<>();
    for (int i = 0; i < 48; i++) {
      Backend client = clients.get(i % clients.size());
      calls.add(
          () -> {
            try {
              return client.execute(new RecentLikers(AUTHOR, 12)).size();
            } catch (UnavailableException e) {
              assertThat(e).hasMessageContaining("overloaded with large answers");
              return 0;
            }
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(24);
    List<Future<Integer>> rows = threads.invokeAll(calls);
    threads.shutdown();

    assertThat(rows).extracting(Future::get).isSubsetOf(0, 12).contains(12);
  }

  @Test
  void manyPaths() {
    long start = person(0, 0);
    clients.forEach(
        client ->
            assertThat(client.execute(new TrustedPaths(start, person(5, 0)))).hasSize(10_000));
    assertRefused(new TrustedPaths(start, person(7, 0)), "the answer is over the limit");
    assertRefused(new TrustedPaths(start, person(8, 0)), "more than 1000000 shortest paths");
    assertRefused(new TrustedPaths(start, person(LAYERS, 0)), "more than 1000000 shortest paths");
  }

  @Test
  void manyOpenTransactions() {
    Transactions first = clients.get(0).transactions().orElseThrow();
    List<Transaction> open =
        Stream.generate(() -> first.begin(Isolation.SNAPSHOT, true)).limit(256).toList();

    for (Backend client : clients) {
      assertThatThrownBy(() -> client.transactions().orElseThrow().begin(Isolation.SNAPSHOT, true))
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("--max-transactions");
    }
    open.forEach(Transaction::rollback);
  }

  /** Creates an item, appends to it, reads it and commits, in 10,000 steps. */
  private static Program appendingAndReading(Item item, int reads) {
    List<Step> steps = new ArrayList<>(List.of(Step.of(Step.Action.CREATE, item, 0)));
    steps.addAll(Collections.nCopies(9_998 - reads, Step.of(Step.Action.APPEND, item, 1)));
    steps.addAll(Collections.nCopies(reads, Step.of(Step.Action.READ, item, 0)));
    steps.add(Step.COMMIT);
    return new Program(Isolation.SNAPSHOT, steps);
  }

  @Test
  void aProgramWithALargeAnswerIsRolledBack() {
    for (Backend client : clients) {
      Transactions transactions = client.transactions().orElseThrow();
      transactions.setUp();
      Item item = Item.person(1);

      assertThatThrownBy(() -> transactions.execute(appendingAndReading(item, 5_000)))
          .hasMessageContaining("the answer is over the limit");
      assertThat(transactions.execute(appendingAndReading(item, 1)).observations().get(9_998))
          .isEqualTo(Observation.of(0, Collections.nCopies(9_997, 1L)));
    }
  }
}
