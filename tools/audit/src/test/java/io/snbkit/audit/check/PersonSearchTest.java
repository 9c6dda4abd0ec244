package io.snbkit.audit.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.identity.PersonSearch;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.testkit.FakeBackends;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A mistake in IS1 must not make a loaded database look empty, since a load would replace it. */
class PersonSearchTest {
  private static final long PERSON = 933;
  private static final Backend ERROR = FakeBackends.refusing(ErrorCode.INTERNAL);
  private static final Backend NOT_FOUND = FakeBackends.refusing(ErrorCode.NOT_FOUND);

  private static boolean finds(Backend ofThePerson, Backend ofOthers) {
    Backend backend =
        FakeBackends.answering(
            read ->
                (read.equals(new PersonProfile(PERSON)) ? ofThePerson : ofOthers).execute(read));
    return PersonSearch.findsOne(backend, Stream.of(1L, PERSON));
  }

  @Test
  void aProfileThatCannotBeReadIsStillAPerson() {
    assertThat(finds(ERROR, NOT_FOUND)).isTrue();
  }

  @Test
  void anErrorForUnknownIdsDoesNotEndTheSearch() {
    assertThat(finds(FakeBackends.canned(), ERROR)).isTrue();
  }

  @Test
  void anEmptyDatabaseMayFailOrFindNobody() {
    assertThat(finds(ERROR, ERROR)).isFalse();
    assertThat(finds(NOT_FOUND, NOT_FOUND)).isFalse();
  }
}
