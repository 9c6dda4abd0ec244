package io.snbkit.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import io.snbkit.dataset.Layout;
import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.http.BodyEncoding;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.http.Routes;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transactions;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Holds the server to the {@code openapi.yaml} that it serves, through a client that is not ours.
 */
class OpenApiTest {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final List<Operation<?>> RECEIVED = new CopyOnWriteArrayList<>();

  private static volatile Backend backend;
  private static SnbServer server;
  private static JsonNode document;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    Backend engine =
        Backends.open("embedded:" + new Scenario().write(folder, Layout.COMPOSITE, true));
    server =
        SnbServer.start(
            new Backend() {
              @Override
              public <R> R execute(Operation<R> operation) {
                RECEIVED.add(operation);
                return backend.execute(operation);
              }

              @Override
              public Optional<Transactions> transactions() {
                return engine.transactions();
              }

              @Override
              public Optional<UpdateProbe> updateProbe() {
                return engine.updateProbe();
              }
            },
            ServerOptions.FREE_PORTS);
    document = new YAMLMapper().readTree(send("GET", "/openapi.yaml", "").body());
  }

  @BeforeEach
  void reset() {
    backend = FakeBackends.canned();
    RECEIVED.clear();
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static HttpResponse<String> send(String method, String path, String body)
      throws Exception {
    return CLIENT.send(
        HttpRequest.newBuilder(URI.create(server.httpUrl() + path))
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private static JsonNode resolve(JsonNode node) {
    return node.has("$ref") ? document.at(node.get("$ref").asText().substring(1)) : node;
  }

  private static JsonNode assertFits(JsonNode owner, String mediaType, String json)
      throws Exception {
    JsonNode schema = resolve(owner).required("content").required(mediaType).required("schema");
    assertThat(violations(schema, json)).isEmpty();
    return resolve(schema.has("items") ? schema.get("items") : schema);
  }

  private static Set<ValidationMessage> violations(JsonNode schema, String json) throws Exception {
    ObjectNode standalone =
        schema.<ObjectNode>deepCopy().set("components", document.get("components"));
    return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
        .getSchema(standalone)
        .validate(new ObjectMapper().readTree(json));
  }

  private static JsonNode assertFits(JsonNode operation, HttpResponse<String> response)
      throws Exception {
    return assertFits(
        operation.required("responses").required(response.statusCode() == 200 ? "200" : "default"),
        response.headers().firstValue("Content-Type").orElseThrow(),
        response.body());
  }

  private static JsonNode described(OperationType type) {
    return document.required("paths").required("/v1/operations/" + type).required("post");
  }

  @Test
  void theDocumentHasTheServersPathsAndNoOthers() throws Exception {
    List<String> paths =
        new ArrayList<>(List.of("/v1/info", "/healthz", "/metrics", "/openapi.yaml"));
    for (String path : paths) {
      HttpResponse<String> response = send("GET", path, "");
      assertThat(response.statusCode()).isEqualTo(200);
      assertThat(document.get("paths").get(path).at("/get/responses/200/content").fieldNames())
          .toIterable()
          .containsExactly(
              response.headers().firstValue("Content-Type").orElseThrow().split(";")[0]);
    }
    paths.add("/v1/reset");
    Arrays.stream(OperationType.values()).map(Routes::of).forEach(paths::add);
    OperationType.Kind.UPDATE.types().stream().map(Routes::probe).forEach(paths::add);
    TransactionCall.ALL.stream().map(Routes::of).forEach(paths::add);
    assertThat(document.get("paths").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(paths);
    assertFits(document.get("paths").get("/v1/info").get("get"), send("GET", "/v1/info", ""));
  }

  @ParameterizedTest
  @EnumSource(OperationType.class)
  void requestAndReplyFitTheirSchemasFieldForField(OperationType type) throws Exception {
    String request = new String(JsonCodec.write(Examples.operation(type)), UTF_8);
    HttpResponse<String> response = send("POST", Routes.of(type), request);
    assertThat(response.statusCode()).isEqualTo(200);
    assertThat(RECEIVED).containsExactly(Examples.operation(type));

    OperationSchema signature = OperationSchema.of(type);
    JsonNode parameters =
        assertFits(described(type).get("requestBody"), "application/json", request);
    assertThat(parameters.get("properties").fieldNames())
        .toIterable()
        .containsExactlyElementsOf(signature.parameters().names());
    assertThat(parameters.get("required").valueStream().map(JsonNode::asText))
        .isEqualTo(signature.required().stream().map(RecordField::name).toList());
    assertThat(parameters.at("/properties/limit/default").asInt())
        .isEqualTo(signature.defaultLimit().orElse(0));
    assertThat(assertFits(described(type), response).path("properties").fieldNames())
        .toIterable()
        .containsExactlyElementsOf(signature.row().names());
  }

  private static HttpResponse<byte[]> post(String path, byte[] body, String... headers)
      throws Exception {
    return CLIENT.send(
        HttpRequest.newBuilder(URI.create(server.httpUrl() + path))
            .headers(headers)
            .POST(HttpRequest.BodyPublishers.ofByteArray(body))
            .build(),
        HttpResponse.BodyHandlers.ofByteArray());
  }

  @Test
  void theRequestsEncodingAndTheAnswersAreChosenApart() throws Exception {
    String protobuf = BodyEncoding.PROTOBUF.mediaType();
    Operation<?> read = Examples.operation(OperationType.IC1);
    Object rows = Examples.result(read.type());
    BinaryMethod<Operation<?>, Object> method = BinaryMethod.of(read.type());
    String path = Routes.of(read.type());

    HttpResponse<byte[]> binary =
        post(path, JsonCodec.write(read), "Accept", "text/html", "Accept", protobuf);
    HttpResponse<byte[]> json =
        post(path, method.writeRequest(read), "Content-Type", protobuf, "Accept", Routes.JSON);
    HttpResponse<byte[]> problem = post(path, new byte[] {8}, "Content-Type", protobuf);

    assertThat(RECEIVED).containsExactly(read, read);
    assertThat(binary.body()).isEqualTo(method.writeReply(rows));
    assertThat(json.body()).isEqualTo(JsonCodec.write(rows));
    assertThat(new String(problem.body(), UTF_8))
        .contains("400", "not a request of " + method.name());
    assertThat(List.of(binary, json, problem))
        .allSatisfy(
            answer -> {
              assertThat(answer.headers().firstValue("Accept-Post")).contains(BodyEncoding.OFFER);
              assertThat(answer.headers().firstValue("Vary")).contains("Accept");
            })
        .map(answer -> answer.headers().firstValue("Content-Type").orElseThrow())
        .containsExactly(protobuf, Routes.JSON, Routes.PROBLEM_JSON);
    assertThat(post(Routes.RESET, new byte[0], "Content-Type", protobuf).statusCode())
        .isEqualTo(415);
  }

  @Test
  void aProbeTakesItsUpdatesBodyAndFitsItsSchema() throws Exception {
    for (OperationType type : OperationType.Kind.UPDATE.types()) {
      JsonNode probe = document.required("paths").required("/v1/probes/" + type).required("post");
      assertThat(probe.get("requestBody")).isEqualTo(described(type).get("requestBody"));
      HttpResponse<String> response =
          send("POST", "/v1/probes/" + type, JsonCodec.ascii(Examples.operation(type)));
      assertThat(response.body()).contains("absent");
      assertFits(probe, response);
    }
    assertThat(RECEIVED).isEmpty();
  }

  private static JsonNode transactionCall(String route, String request) throws Exception {
    String path = "/v1/transactions/" + route;
    JsonNode described = document.required("paths").required(path).required("post");
    assertFits(described.get("requestBody"), "application/json", request);
    HttpResponse<String> response = send("POST", path, request);
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    JsonNode reply = new ObjectMapper().readTree(response.body());
    assertThat(assertFits(described, response).path("properties").fieldNames())
        .toIterable()
        .containsExactlyElementsOf(reply::fieldNames);
    return reply;
  }

  @Test
  void theTransactionRoutesFitTheirSchemas() throws Exception {
    assertThat(transactionCall("describe", "{}").at("/isolations/0").asText())
        .isEqualTo("read-committed");
    transactionCall("set-up", "{}");
    JsonNode handle =
        transactionCall("begin", "{\"isolation\": \"snapshot\", \"readOnly\": false}");
    transactionCall("is-waiting", handle.toString());
    String step =
        "{\"action\": \"%s\", \"item\": {\"kind\": \"person\", \"id\": 1, \"targetId\": 0},"
            + " \"value\": 7, \"inputs\": []}";
    String commit = "{\"action\": \"commit\", \"value\": 0, \"inputs\": []}";
    for (String next : List.of(step.formatted("create"), commit)) {
      transactionCall(
          "run-step",
          "{\"transaction\": %s, \"step\": %s}".formatted(handle.get("transaction"), next));
    }
    String program =
        "{\"isolation\": \"serializable\", \"steps\": [%s, %s]}"
            .formatted(step.formatted("read"), commit);
    assertThat(transactionCall("execute", program).at("/observations/0/value").asInt())
        .isEqualTo(7);
    transactionCall("tear-down", "{}");
    Map.of(
            "Isolation",
            Isolation.values(),
            "Item/properties/kind",
            Item.Kind.values(),
            "Step/properties/action",
            Step.Action.values())
        .forEach(
            (schema, constants) ->
                assertThat(
                        document
                            .at("/components/schemas/" + schema + "/enum")
                            .valueStream()
                            .map(JsonNode::asText))
                    .isEqualTo(Arrays.stream(constants).map(EnumNames::id).toList()));
  }

  @ParameterizedTest
  @EnumSource(ErrorCode.class)
  void everyErrorIsAProblemWithItsDocumentedStatus(ErrorCode code) throws Exception {
    backend = FakeBackends.refusing(code);
    HttpResponse<String> response = send("POST", "/v1/operations/IS1", "{\"personId\":1}");
    JsonNode problem = assertFits(described(OperationType.IS1), response);
    assertThat(problem.at("/properties/code/description").asText())
        .contains(code.id() + " (" + response.statusCode() + ")");
  }

  @ParameterizedTest
  @CsvSource({
    "POST, /v1/operations/IS1, '{\"personId\":', 400, malformed JSON",
    "POST, /v1/operations/IS1, {}, 400, needs personId",
    "POST, /v1/operations/IC10, '{\"personId\":1,\"month\":0}', 400, month is 0",
    "POST, /v1/transactions/begin, '{\"readOnly\":true}', 400, lacks isolation",
    "POST, /v1/transactions/begin, '{\"isolation\":\"strict\"}', 400, isolation is missing or has a"
        + " wrong value",
    "POST, /v1/transactions/execute, '{\"isolation\":\"none\",\"steps\":[]}', 400, has 0 steps",
    "POST, /v1/transactions/run-step, '{\"transaction\":\"x\"}', 400, step is missing",
    "POST, /v1/transactions/set-up, null, 400, give a JSON object",
    "GET, /v1/operations/IS1, '', 405, takes POST",
    "POST, /v1/operations/IC15, {}, 404, see /openapi.yaml"
  })
  void aBadRequestNeverReachesTheBackend(
      String method, String path, String body, int status, String detail) throws Exception {
    HttpResponse<String> response = send(method, path, body);
    assertFits(described(OperationType.IS1), response);
    assertThat(response.statusCode()).isEqualTo(status);
    assertThat(response.body()).contains(detail);
    assertThat(RECEIVED).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          true  | operations/IC2 | {'personId':7.0,'maxDate':1.2e3,'limit':100000}
          false | operations/IC2 | {'personId':7.5,'maxDate':1}
          false | operations/IC2 | {'personId':7,'maxDate':1,'limit':100001}
          true  | operations/IU7 | {COMMENT,'replyToPostId':-1,'replyToCommentId':1}
          false | operations/IU7 | {COMMENT,'replyToPostId':-1,'replyToCommentId':-1}
          false | operations/IU7 | {COMMENT,'replyToPostId':1,'replyToCommentId':1}
          true  | reset          | {}
          false | reset          | [null]
          false | reset          | {'dryRun':true}
          false | transactions/is-waiting | {'transaction':'','more':1}
          true  | transactions/run-step   | {STEP 'add','value':1.0,'inputs':[],'item':NODE}}
          false | transactions/run-step   | {STEP 'add','value':1,'inputs':[]}}
          false | transactions/run-step   | {STEP 'commit','value':1,'inputs':[],'item':NODE}}
          false | transactions/run-step   | {STEP 'write','value':1,'inputs':[0],'item':NODE}}
          false | transactions/run-step   | {STEP 'pause','value':1,'inputs':[]}}
          false | transactions/run-step   | {STEP 'incoming','value':1,'inputs':[],'item':EDGE 1}}}
          true  | transactions/run-step   | {STEP 'read','value':1,'inputs':[],'item':EDGE 1}}}
          false | transactions/run-step   | {STEP 'read','value':1,'inputs':[],'item':EDGE 0}}}
          """)
  void theSchemaAndTheServerAgreeOnWhatIsValid(boolean valid, String route, String shorthand)
      throws Exception {
    String body =
        shorthand
            .replace(
                "COMMENT",
                "'commentId':1,'creationDate':1,'locationIp':'','browserUsed':'','content':'','length':0,'authorPersonId':1,'countryId':1,'tagIds':[]")
            .replace("STEP", "'transaction':'','step':{'action':")
            .replace("NODE", "{'kind':'post','id':1,'targetId':0}")
            .replace("EDGE", "{'kind':'likes','id':1,'targetId':")
            .replace('\'', '"');
    JsonNode schema =
        document
            .get("paths")
            .get("/v1/" + route)
            .at("/post/requestBody/content/application~1json/schema");

    assertThat(violations(schema, body).isEmpty()).isEqualTo(valid);
    assertThat(send("POST", "/v1/" + route, body).statusCode() != 400).isEqualTo(valid);
  }

  @Test
  void aBodyOverTheLimitIsRefusedAndTheServerGoesOn() throws Exception {
    assertThat(
            send(
                    "POST",
                    "/v1/operations/IS1",
                    "{\"personId\":1}" + " ".repeat(Wire.MAX_REQUEST_BYTES))
                .statusCode())
        .isEqualTo(413);
    assertThat(send("POST", "/v1/operations/IS1", "{\"personId\":1}").statusCode()).isEqualTo(200);
    assertThat(RECEIVED).hasSize(1);
  }
}
