package io.snbkit.acid.internal.run;

import io.snbkit.acid.NodeControl;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.Transactions;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;

/** Sends transactions to one node, at the isolation setting that the node takes. */
public final class TestedNode {
  final Transactions transactions;
  final LongAdder sent;
  private final String name;
  private final String label;
  // A failover may change the role, and with it the setting.
  private volatile boolean readOnly;
  private final NodeControl control;
  private volatile Isolation isolation;
  private final AtomicBoolean wrote = new AtomicBoolean();

  TestedNode(ConnectedNode node, Transactions transactions, Isolation isolation) {
    this.transactions = transactions;
    this.isolation = isolation;
    name = node.node().name();
    label = node.label();
    readOnly = node.readOnly();
    control = node.node().control();
    sent = node.sent();
  }

  /** Makes the only node of a run. */
  TestedNode(Transactions transactions, Isolation isolation) {
    this.transactions = transactions;
    this.isolation = isolation;
    name = "n1";
    label = "";
    readOnly = false;
    control = NodeControl.NONE;
    sent = new LongAdder();
  }

  public String name() {
    return name;
  }

  /** Returns the name that witnesses show, which is empty if the run has no other node. */
  public String label() {
    return label;
  }

  public boolean readOnly() {
    return readOnly;
  }

  public NodeControl control() {
    return control;
  }

  /** Tells whether the program may run here. A replica takes only those that write nothing. */
  public boolean accepts(Program program) {
    return !readOnly || program.readOnly();
  }

  Isolation isolation() {
    return isolation;
  }

  void becomeWriter() {
    readOnly = false;
  }

  void becomeReplica(Isolation setting) {
    isolation = setting;
    readOnly = true;
  }

  private Isolation settingFor(Program program) {
    return readOnly && program.readOnly() ? isolation : program.isolation();
  }

  Transaction begin(Program program) {
    noteWrites(program);
    return transactions.begin(settingFor(program), program.readOnly());
  }

  Program.Result execute(Program program) {
    noteWrites(program);
    return transactions.execute(new Program(settingFor(program), program.steps()));
  }

  private void noteWrites(Program program) {
    if (!program.readOnly()) {
      wrote.set(true);
    }
  }

  /** Tells whether a transaction that writes was sent since the last call. */
  boolean takeWrote() {
    return wrote.getAndSet(false);
  }
}
