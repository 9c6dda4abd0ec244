package io.snbkit.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Layout;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.TransactionContract;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineTransactionsTest extends TransactionContract {
  @TempDir private Path folder;
  private Backend engine;

  @Override
  protected Backend backend() {
    Scenario graph = new Scenario();
    graph.person(ANN.id()).add();
    engine = Backends.open("embedded:" + graph.write(folder, Layout.COMPOSITE, true));
    return engine;
  }

  @Test
  void theItemsAreApartFromTheGraph() {
    assertThatThrownBy(() -> engine.execute(new PersonProfile(BEN.id())))
        .isInstanceOf(NotFoundException.class);
    transactions.tearDown();
    assertThat(engine.execute(new PersonProfile(ANN.id())).firstName()).isNotEmpty();
  }

  @Test
  void atReadCommittedAListThatWasReadAfterAnAppendCannotChangeUnderneath() {
    Transaction slow = transactions.begin(Isolation.READ_COMMITTED, false);
    slow.append(ANN, 1);
    assertThat(slow.read(ANN).list()).containsExactly(1L);
    Transaction quick = begin();
    quick.append(ANN, 2);
    quick.commit();
    assertThat(slow.read(ANN).list()).containsExactly(1L);
    assertThatThrownBy(slow::commit).isInstanceOf(ConflictException.class);
  }

  @Test
  void aSettingThatItLacksIsRefusedWithThoseThatItHas() {
    assertThatThrownBy(() -> transactions.begin(Isolation.NONE, false))
        .hasMessageEndingWith("give one of read-committed, snapshot, serializable");
  }
}
