package io.snbkit.validation.internal.operations;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.files.csv.RowSampler;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.data.AnswerSample;
import io.snbkit.validation.internal.data.GraphSurvey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds out whether a backend holds the data set, before a comparison. Two empty backends would
 * agree on everything, and one that holds another graph would get the other side blamed.
 */
public final class LoadedGraphCheck {
  private static final int TRIES = 3;

  /** These reads show messages, and are quick on any backend. */
  private static final Set<OperationType> WITNESSES =
      Set.of(
          OperationType.IS2,
          OperationType.IS3,
          OperationType.IS4,
          OperationType.IS7,
          OperationType.IC2,
          OperationType.IC8);

  /** Pairs a read with the test that its answer passes if the data set is there. */
  private record Question(Operation<?> read, Predicate<Answer> recognised) {}

  private final Dataset dataset;
  private final List<Question> facts = new ArrayList<>();
  private final List<Question> messages = new ArrayList<>();
  private final List<Question> anyRows = new ArrayList<>();

  public LoadedGraphCheck(Dataset dataset, GraphExcerpt graph) {
    this.dataset = dataset;
    graph.persons().stream().limit(TRIES).forEach(person -> facts.add(profileOf(person.profile)));
    RowSampler.spread(graph.messages(), TRIES).forEach(message -> messages.add(contentOf(message)));
    facts.addAll(messages);
    ExcerptReads reads = new ExcerptReads(graph, new Random(0));
    for (int i = 0; i < TRIES; i++) {
      Arrays.stream(OperationType.values())
          .filter(type -> type.kind() != OperationType.Kind.UPDATE)
          .flatMap(type -> reads.draw(type).stream())
          .forEach(read -> anyRows.add(new Question(read, answer -> !answer.isEmpty())));
    }
  }

  /** Either the name or the date will do, so that one wrong field is reported as a difference. */
  private static Question profileOf(Vertex.Person person) {
    return new Question(
        new PersonProfile(person.id()),
        answer ->
            answer.result() instanceof PersonProfile.Row row
                && (row.creationDate().equals(person.creationDate())
                    || (row.firstName().equals(person.firstName())
                        && row.lastName().equals(person.lastName()))));
  }

  private static Question contentOf(GraphExcerpt.Message message) {
    return new Question(
        new MessageContent(message.id),
        answer ->
            answer.result() instanceof MessageContent.Row row
                && row.messageCreationDate().equals(message.date));
  }

  /** Collects a backend's answers to a few reads of these types, as far as it gives any. */
  public AnswerSample sample(Backend backend, Set<OperationType> types) {
    AnswerSample sample = new AnswerSample();
    for (Question question : anyRows) {
      if (types.contains(question.read().type())) {
        Answer answer = Answer.of(backend, question.read());
        if (answer.lost() || answer.timedOut()) {
          break;
        }
        sample.add(new ValidationLine(0, question.read(), answer.rows()));
      }
    }
    return sample;
  }

  /**
   * Graphs of different sizes share persons, and so pass {@link #problem}. This tells whether a
   * backend holds such a graph, by the answers of one that has the data set's messages.
   */
  public Optional<String> otherGraph(Backend backend, Backend witness) {
    if (hasMessages(backend) || !hasMessages(witness)) {
      return Optional.empty();
    }
    return new GraphSurvey(sample(witness, WITNESSES), backend, UpdateAdvice.WITHOUT_FILES)
        .evidenceOfOtherGraph("this side")
        .map(evidence -> notHeld() + ". " + evidence);
  }

  /** Graphs of different sizes may share the message with the lowest id, so that is not asked. */
  private boolean hasMessages(Backend backend) {
    return messages.stream()
        .skip(1)
        .anyMatch(one -> one.recognised().test(Answer.of(backend, one.read())));
  }

  private String notHeld() {
    return "does not hold the graph of %s; give it that data set, or give --data the one that it holds"
        .formatted(dataset.folder());
  }

  /** Returns what is wrong with the backend, as a clause to follow its name, or else nothing. */
  public Optional<String> problem(Backend backend) {
    List<Answer> answers = new ArrayList<>();
    // The other reads are only for a backend that can answer neither IS1 nor IS4.
    for (List<Question> questions : List.of(facts, anyRows)) {
      for (Question question : questions) {
        Answer answer = Answer.of(backend, question.read());
        if (answer.lost()) {
          return Optional.of("cannot be used: " + answer.error());
        }
        if (question.recognised().test(answer)) {
          return Optional.empty();
        }
        answers.add(answer);
      }
      if (!answers.isEmpty() && answers.stream().allMatch(Answer::timedOut)) {
        return Optional.of("cannot be used: " + answers.get(0).error());
      }
      if (answers.stream()
          .anyMatch(answer -> answer.answered() || answer.failedWith(ErrorCode.NOT_FOUND))) {
        return Optional.of(notHeld());
      }
    }
    return Optional.of(
        "refuses every read (%s); check its URL and its log".formatted(answers.get(0).error()));
  }
}
