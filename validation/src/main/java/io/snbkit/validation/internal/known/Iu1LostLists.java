package io.snbkit.validation.internal.known;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.validation.comparison.AnswerComparison;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.answers.Rows;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Recognises what IC1 and IC11 show after the IU1 of LDBC's Cypher reference. */
final class Iu1LostLists {
  private static final Comparator<JobReferral.Row> BY_YEAR_AND_PERSON =
      Comparator.comparing(JobReferral.Row::organizationWorkFromYear)
          .thenComparing(JobReferral.Row::personId);

  private final Map<Long, AddPerson> added = new HashMap<>();

  // A side stays a suspect until one of its IC1 answers shows a new person in another state.
  private boolean expectedMayLose = true;
  private boolean actualMayLose = true;

  void observe(AnswerPair pair) {
    if (pair.operation() instanceof AddPerson person && pair.actual().answered()) {
      added.put(person.personId(), person);
    } else if (pair.operation() instanceof FriendsByName) {
      expectedMayLose &= showsTheLoss(pair.expected().rows(FriendsByName.Row.class));
      actualMayLose &= showsTheLoss(pair.actual().rows(FriendsByName.Row.class));
    }
  }

  boolean wasAdded(long personId) {
    return added.containsKey(personId);
  }

  /** Tells whether lost lists explain an IC1 or IC11. Later lines can still rule that out. */
  BooleanSupplier fits(AnswerPair pair) {
    BiPredicate<Answer, Answer> lost =
        pair.operation() instanceof JobReferral read
            ? (whole, lossy) -> fitsJobs(read, whole, lossy) && lostLanguagesToo(read, whole, lossy)
            : this::fitsProfiles;
    boolean actualLost = lost.test(pair.expected(), pair.actual());
    boolean expectedLost = lost.test(pair.actual(), pair.expected());
    return () -> (actualLost && actualMayLose) || (expectedLost && expectedMayLose);
  }

  private boolean showsTheLoss(List<FriendsByName.Row> rows) {
    return rows.stream().allMatch(this::showsTheLossIn);
  }

  private boolean showsTheLossIn(FriendsByName.Row row) {
    AddPerson person = added.get(row.friendId());
    return person == null
        || (row.friendLanguages().isEmpty()
            && row.friendCompanies().isEmpty()
            && row.friendUniversities().size()
                == (person.tagIds().isEmpty() ? 0 : person.studyAt().size()));
  }

  /** IC11 alone cannot tell this departure from an IU1 that loses only the jobs. */
  private boolean lostLanguagesToo(JobReferral read, Answer whole, Answer lossy) {
    return lossy.source() == null
        || whole.rows(JobReferral.Row.class).stream()
            .filter(this::isNew)
            .map(job -> new FriendsByName(read.personId(), job.personFirstName()))
            .distinct()
            .allMatch(profiles -> lossy.ask(profiles).filter(this::showsTheLoss).isPresent());
  }

  private boolean fitsProfiles(Answer whole, Answer lossy) {
    List<FriendsByName.Row> rows = whole.rows(FriendsByName.Row.class);
    return rows.stream().allMatch(this::showsWhatWasSent)
        && AnswerComparison.of(
                OperationType.IC1, rows.stream().map(this::afterLoss).toList(), lossy.rows())
            .isEmpty();
  }

  private boolean showsWhatWasSent(FriendsByName.Row row) {
    AddPerson person = added.get(row.friendId());
    return person == null
        || (Set.copyOf(row.friendLanguages()).equals(Set.copyOf(person.languages()))
            && row.friendUniversities().size() == person.studyAt().size()
            && row.friendCompanies().size() == person.workAt().size());
  }

  private FriendsByName.Row afterLoss(FriendsByName.Row row) {
    AddPerson person = added.get(row.friendId());
    if (person == null) {
      return row;
    }
    return new FriendsByName.Row(
        row.friendId(),
        row.friendLastName(),
        row.distanceFromPerson(),
        row.friendBirthday(),
        row.friendCreationDate(),
        row.friendGender(),
        row.friendBrowserUsed(),
        row.friendLocationIp(),
        row.friendEmails(),
        List.of(),
        row.friendCityName(),
        person.tagIds().isEmpty() ? List.of() : row.friendUniversities(),
        List.of());
  }

  /** Tells whether just the new persons' jobs are gone. Under the limit, later jobs move up. */
  private boolean fitsJobs(JobReferral read, Answer whole, Answer lossy) {
    List<JobReferral.Row> all = whole.rows(JobReferral.Row.class);
    List<JobReferral.Row> left = lossy.rows(JobReferral.Row.class);
    List<JobReferral.Row> kept = all.stream().filter(job -> !isNew(job)).toList();
    if (kept.size() == all.size()
        || left.size() < kept.size()
        || left.size() > (all.size() == read.limit() ? read.limit() : kept.size())) {
      return false;
    }
    JobReferral.Row last = all.get(all.size() - 1);
    return left.subList(0, kept.size()).equals(kept)
        && Rows.areSorted(all, BY_YEAR_AND_PERSON)
        && Rows.areSorted(left, BY_YEAR_AND_PERSON)
        && Rows.areDistinct(all, job -> job)
        && Rows.areDistinct(left, job -> job)
        && Stream.concat(all.stream(), left.stream())
            .allMatch(job -> job.organizationWorkFromYear() < read.workFromYear())
        && all.stream().filter(this::isNew).allMatch(this::wasSent)
        && left.stream()
            .skip(kept.size())
            .allMatch(job -> !isNew(job) && BY_YEAR_AND_PERSON.compare(last, job) <= 0);
  }

  private boolean isNew(JobReferral.Row job) {
    return added.containsKey(job.personId());
  }

  private boolean wasSent(JobReferral.Row job) {
    return requireNonNull(added.get(job.personId())).workAt().stream()
        .anyMatch(sent -> sent.year() == job.organizationWorkFromYear());
  }
}
