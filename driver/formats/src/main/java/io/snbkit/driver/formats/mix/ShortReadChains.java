package io.snbkit.driver.formats.mix;

import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The short reads that follow a complex read: which they are, and how many. */
public final class ShortReadChains {
  public static final List<OperationType> ABOUT_PERSON =
      List.of(OperationType.IS1, OperationType.IS2, OperationType.IS3);
  public static final List<OperationType> ABOUT_MESSAGE =
      List.of(OperationType.IS4, OperationType.IS5, OperationType.IS6, OperationType.IS7);

  private ShortReadChains() {}

  /** Returns how many short reads of each enabled type follow a complex read on average. */
  public static double shortReadsOfEachType(Set<OperationType> enabled, double dissipation) {
    double sequences = 0;
    double reached = 1;
    for (double chance = 1; chance > 0; chance -= dissipation) {
      reached *= chance;
      sequences += reached;
    }
    long subjects =
        Stream.of(ABOUT_PERSON, ABOUT_MESSAGE)
            .filter(subject -> subject.stream().anyMatch(enabled::contains))
            .count();
    return sequences / Math.max(1, subjects);
  }

  static double meanLength(Set<OperationType> enabled, double dissipation) {
    return OperationType.Kind.SHORT_READ.types().stream().filter(enabled::contains).count()
        * shortReadsOfEachType(enabled, dissipation);
  }

  public static boolean isAboutPerson(OperationType shortRead) {
    return shortRead.compareTo(OperationType.IS4) < 0;
  }

  /** Makes the short read about this person or message. */
  public static Operation<?> read(OperationType shortRead, long id) {
    return switch (shortRead) {
      case IS1 -> new PersonProfile(id);
      case IS2 -> new PersonMessages(id);
      case IS3 -> new PersonFriends(id);
      case IS4 -> new MessageContent(id);
      case IS5 -> new MessageCreator(id);
      case IS6 -> new MessageForum(id);
      default -> new MessageReplies(id);
    };
  }
}
