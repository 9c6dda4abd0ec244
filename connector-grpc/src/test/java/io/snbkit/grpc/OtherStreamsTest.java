package io.snbkit.grpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.protobuf.ByteString;
import io.grpc.BindableService;
import io.grpc.Server;
import io.grpc.Status;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import io.snbkit.protocol.grpc.v1.AddForumRequest;
import io.snbkit.protocol.grpc.v1.AddPostLikeRequest;
import io.snbkit.protocol.grpc.v1.CallStreamGrpc;
import io.snbkit.protocol.grpc.v1.InteractiveGrpc;
import io.snbkit.protocol.grpc.v1.MessageContentResponse;
import io.snbkit.protocol.grpc.v1.StreamAnswer;
import io.snbkit.protocol.grpc.v1.StreamCall;
import io.snbkit.protocol.grpc.v1.StreamFailure;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.AsyncSnbClient;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Patience;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code grpc-stream} against a server built from the generated stubs alone. */
class OtherStreamsTest extends ClosingTest {
  private static final int STREAMS_IN_NGINX = 128;
  private static final int SMALL_WINDOW = 40_000;
  private static final AddPostLike LIKE = new AddPostLike(1, 2, Instant.ofEpochMilli(3));
  private static final StreamAnswer DONE =
      StreamAnswer.newBuilder().setResponse(ByteString.EMPTY).build();

  private final List<StreamCall> calls = new CopyOnWriteArrayList<>();
  private final Queue<Consumer<StreamObserver<StreamAnswer>>> script =
      new ConcurrentLinkedQueue<>();
  private final AtomicInteger streams = new AtomicInteger();
  private final AtomicInteger ended = new AtomicInteger();

  private Backend connect(BindableService service, String query) throws IOException {
    Server server =
        NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
            .addService(service)
            .maxConcurrentCallsPerConnection(STREAMS_IN_NGINX)
            .flowControlWindow(SMALL_WINDOW)
            .build()
            .start();
    closing(server::shutdownNow);
    return closing(
        Backends.open(
            "grpc://127.0.0.1:%s?transport=grpc-stream%s".formatted(server.getPort(), query)));
  }

  private static Consumer<StreamObserver<StreamAnswer>> answering(StreamAnswer.Builder answer) {
    return stream -> stream.onNext(answer.build());
  }

  private static Consumer<StreamObserver<StreamAnswer>> failing(Status.Code code) {
    return answering(
        StreamAnswer.newBuilder().setFailure(StreamFailure.newBuilder().setStatus(code.value())));
  }

  static Stream<Named<Consumer<StreamObserver<StreamAnswer>>>> unclearAnswers() {
    return Stream.of(
        Named.of("an end without an answer", StreamObserver::onCompleted),
        Named.of("a broken stream", stream -> stream.onError(Status.UNAVAILABLE.asException())),
        Named.of("an empty answer", answering(StreamAnswer.newBuilder())),
        Named.of(
            "other bytes",
            answering(StreamAnswer.newBuilder().setResponse(ByteString.copyFromUtf8("\7")))),
        Named.of("a failure called OK", failing(Status.Code.OK)),
        Named.of("UNAVAILABLE", failing(Status.Code.UNAVAILABLE)),
        Named.of("INTERNAL", failing(Status.Code.INTERNAL)));
  }

  @ParameterizedTest
  @MethodSource("unclearAnswers")
  void anUpdateArrivesOnceAndItsOutcomeIsUnknown(Consumer<StreamObserver<StreamAnswer>> answer)
      throws IOException {
    Backend backend = connect(new Scripted(), "");
    backend.execute(LIKE);
    script.add(answer);

    assertThatThrownBy(() -> backend.execute(LIKE)).isInstanceOf(OutcomeUnknownException.class);
    assertThat(calls).hasSize(2);
    assertThat(backend.execute(LIKE)).as("the next call").isEqualTo(Done.INSTANCE);
  }

  @Test
  void oneStreamCarriesAThreadsCallsAlsoAfterARefusal() throws IOException {
    Backend backend = connect(new Scripted(), "&keepAliveDuration=3600000");
    script.add(failing(Status.Code.ALREADY_EXISTS));

    assertThatThrownBy(() -> backend.execute(LIKE)).isInstanceOf(AlreadyExistsException.class);
    backend.execute(LIKE);

    assertThat(streams).hasValue(1);
    assertThat(calls.get(1).getMethod()).isEqualTo("snbkit.v1.Interactive/AddPostLike");
    assertThat(AddPostLikeRequest.parseFrom(calls.get(1).getRequest()).getPostId()).isEqualTo(2);
  }

  @Test
  void aStreamWithAnAnswerTooManyCarriesNothingMore() throws IOException {
    Backend backend = connect(new Scripted(), "");
    script.add(stream -> List.of(DONE, DONE).forEach(stream::onNext));
    script.add(failing(Status.Code.ALREADY_EXISTS));

    backend.execute(LIKE);
    Patience.eventually(() -> assertThat(ended).hasValue(1));

    assertThatThrownBy(() -> backend.execute(LIKE)).isInstanceOf(AlreadyExistsException.class);
  }

  @Test
  void aStreamCancelledAsItsAnswerArrivesCostsNoOtherCall() throws IOException {
    Backend backend = connect(new Scripted(), "");
    for (int round = 0; round < 400; round++) {
      Cancellation cancellation = new Cancellation();
      long delayNanos = round % 40 * 5_000L;
      script.add(
          stream -> {
            stream.onNext(DONE);
            LockSupport.parkNanos(delayNanos);
            cancellation.request();
          });
      catchThrowable(() -> cancellation.run(() -> backend.execute(LIKE)));
      assertThat(backend.execute(LIKE)).isEqualTo(Done.INSTANCE);
    }
  }

  @Test
  void moreThreadsThanAConnectionTakesStreamsCallAtOnce() throws IOException {
    int threads = STREAMS_IN_NGINX + 1;
    Queue<StreamObserver<StreamAnswer>> waiting = new ConcurrentLinkedQueue<>();
    script.addAll(Collections.nCopies(threads, waiting::add));
    AsyncSnbClient client = SnbClient.of(connect(new Scripted(), "")).async();

    List<CompletableFuture<Done>> updates =
        Stream.generate(() -> client.execute(LIKE)).limit(threads).toList();

    Patience.eventually(() -> assertThat(waiting).hasSize(threads));
    waiting.forEach(stream -> stream.onNext(DONE));
    assertThat(updates).map(CompletableFuture::join).containsOnly(Done.INSTANCE);
  }

  @Test
  void aStreamIsReplacedBeforeItHasCarriedWhatNginxAllowsARequest() throws IOException {
    Backend backend = connect(new Scripted(), "&keepAliveDuration=3600000");
    AddForum forum = new AddForum(1, "x".repeat(200 << 10), Instant.EPOCH, 1, List.of());

    Collections.nCopies(6, forum).forEach(backend::execute);

    assertThat(calls).hasSize(6);
    assertThat(streams).hasValue(3);
  }

  @Test
  void requestsAndAnswersLargerThanTheWindowsCrossOnOneStream() throws IOException {
    Backend backend = connect(new Scripted(), "&keepAliveDuration=3600000");
    String title = "0123456789".repeat(SMALL_WINDOW);
    String content = "0123456789".repeat(450_000);
    ByteString response =
        MessageContentResponse.newBuilder().setMessageContent(content).build().toByteString();

    backend.execute(new AddForum(1, title, Instant.EPOCH, 1, List.of()));
    for (int call = 0; call < 2; call++) {
      script.add(answering(StreamAnswer.newBuilder().setResponse(response)));
      assertThat(backend.execute(new MessageContent(1)).messageContent()).matches(content::equals);
    }

    assertThat(AddForumRequest.parseFrom(calls.get(0).getRequest()).getForumTitle())
        .matches(title::equals);
    assertThat(streams).hasValue(1);
  }

  @Test
  void anInterruptEndsTheCallAndItsStreamAndThenSendsNothing() throws IOException {
    Backend backend = connect(new Scripted(), "");
    Thread caller = Thread.currentThread();
    script.add(stream -> caller.interrupt());

    Throwable waiting = catchThrowable(() -> backend.execute(LIKE));
    Throwable next = catchThrowable(() -> backend.execute(LIKE));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(waiting)
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContaining("interrupted");
    assertThat(next).isInstanceOf(UnavailableException.class);
    Patience.eventually(() -> assertThat(ended).hasValue(1));
    assertThat(calls).hasSize(1);
  }

  @Test
  void anIdleStreamEnds() throws IOException {
    connect(new Scripted(), "&keepAliveDuration=50").execute(LIKE);

    Patience.eventually(() -> assertThat(ended).hasValue(1));
  }

  @Test
  void aServerWithoutTheServiceIsNamedAndNothingIsInDoubt() throws IOException {
    Backend backend = connect(new InteractiveGrpc.InteractiveImplBase() {}, "");

    assertThatThrownBy(() -> backend.execute(LIKE))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("stream.proto", "transport=grpc");
    assertThatThrownBy(backend::info).hasMessageContaining("stream.proto");
  }

  private final class Scripted extends CallStreamGrpc.CallStreamImplBase {
    @Override
    public StreamObserver<StreamCall> run(StreamObserver<StreamAnswer> answers) {
      streams.incrementAndGet();
      return new StreamObserver<>() {
        @Override
        public void onNext(StreamCall call) {
          calls.add(call);
          Objects.requireNonNullElse(script.poll(), answering(DONE.toBuilder())).accept(answers);
        }

        @Override
        public void onError(Throwable cause) {
          ended.incrementAndGet();
        }

        @Override
        public void onCompleted() {
          answers.onCompleted();
        }
      };
    }
  }
}
