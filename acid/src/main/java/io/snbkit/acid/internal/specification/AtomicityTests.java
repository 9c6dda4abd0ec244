package io.snbkit.acid.internal.specification;

import static io.snbkit.acid.internal.run.Steps.append;
import static io.snbkit.acid.internal.run.Steps.newItem;
import static io.snbkit.acid.internal.run.Steps.read;
import static io.snbkit.acid.internal.run.Steps.rollbackIfBelow;
import static io.snbkit.sdk.transaction.Step.COMMIT;

import io.snbkit.sdk.transaction.Item;
import java.util.List;

/** Tests atomicity on a few persons, whose lists stand for their e-mail addresses. */
final class AtomicityTests {
  private static final long TAKEN = -1;

  private AtomicityTests() {}

  /** Each transaction adds a person, an edge and an address. */
  static SpecificationTest.Judge commit(RoundPlan round) {
    List<Item> persons = round.targets(TAKEN);
    round.transactions(
        number -> {
          Item person = round.pick(persons);
          Item friend = round.newPerson();
          return List.of(
              append(person, number),
              newItem(friend, number),
              round.pause(),
              newItem(Item.edge(person, friend), number),
              COMMIT);
        });
    return CommitEffects::mismatch;
  }

  /** Each transaction adds an address, an edge and a person, or rolls back if the person exists. */
  static SpecificationTest.Judge rollback(RoundPlan round) {
    List<Item> persons = round.targets(TAKEN);
    Item existing = round.given(round.newPerson(), TAKEN);
    round.transactions(
        number -> {
          Item other = number % 2 == 0 ? existing : round.newPerson();
          Item person = round.pick(persons);
          Item friend = round.given(round.newPerson(), 0);
          return List.of(
              append(person, number),
              newItem(Item.edge(friend, person), number),
              round.pause(),
              read(other),
              rollbackIfBelow(0, 3),
              newItem(other, number),
              COMMIT);
        });
    return CommitEffects::mismatch;
  }
}
