package io.snbkit.driver.formats.validation;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineOrderTest {
  private static AddComment reply(long id, long parent) {
    return new AddComment(
        id, Instant.EPOCH, "1.2.3.4", "Opera", "ok", 2, 1, 1, -1, parent, List.of());
  }

  private static void check(Operation<?>... operations) {
    LineOrder order = new LineOrder(Path.of("v.csv"));
    for (int i = 0; i < operations.length; i++) {
      order.require(new ValidationLine(i + 1, operations[i], Done.INSTANCE));
    }
  }

  @Test
  void aLineThatCanComeEarlyPasses() {
    AddCommentLike like = new AddCommentLike(1, 8, Instant.EPOCH);
    assertThatCode(() -> check(new MessageReplies(8), like, reply(8, 7), new MessageContent(8)))
        .doesNotThrowAnyException();
  }

  @Test
  void joinedFilesAreNamed() {
    assertThatThrownBy(() -> check(reply(8, 7), reply(9, 8), reply(8, 7)))
        .hasMessageContainingAll("v.csv, line 3: ", "also on line 1", "joined");
  }

  @Test
  void sortedLinesAreNamed() {
    for (Operation<?> early : List.of(reply(9, 8), new MessageContent(8))) {
      assertThatThrownBy(() -> check(early, reply(8, 7)))
          .hasMessageContainingAll("v.csv, line 1: ", "only line 2 creates", "sorted");
    }
  }
}
