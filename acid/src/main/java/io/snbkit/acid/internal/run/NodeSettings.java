package io.snbkit.acid.internal.run;

import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Finds the isolation setting for each node. A replica may take fewer settings than the nodes that
 * write: a PostgreSQL standby refuses serializable transactions.
 */
public final class NodeSettings {
  private record Offer(ConnectedNode node, Transactions transactions, TransactionInfo info) {}

  private final List<Offer> offers = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /**
   * Asks each node what it offers.
   *
   * @throws NotImplementedException if a node has no transactions
   */
  public NodeSettings(List<ConnectedNode> nodes) {
    for (ConnectedNode node : nodes) {
      try {
        Transactions transactions =
            node.backend().transactions().orElseThrow(() -> new NotImplementedException(""));
        offers.add(new Offer(node, transactions, transactions.transactionInfo()));
      } catch (RuntimeException e) {
        throw NodeNames.at(node.label(), e);
      }
    }
  }

  public boolean allOffer(Predicate<TransactionInfo> ability) {
    return offers.stream().map(Offer::info).allMatch(ability);
  }

  /** Returns the strongest setting of the nodes that write. */
  public Isolation strongestOfWriters() {
    return offers.stream()
        .filter(offer -> !offer.node().readOnly())
        .map(offer -> offer.info().strongest())
        .min(Comparator.naturalOrder())
        .orElseThrow();
  }

  /** Returns the strongest setting that the replicas take too. */
  public Isolation strongestOfAll() {
    Isolation common = strongestOfWriters();
    for (Offer offer : offers) {
      Isolation own = settingOf(offer, common);
      if (own != common) {
        notes.add(
            "%s refuses %s, so every node ran at %s".formatted(offer.node().label(), common, own));
        common = own;
      }
    }
    return common;
  }

  /**
   * Gives each node the setting or, if a replica refuses it, the strongest below it.
   *
   * @throws InvalidArgumentException if a node that writes does not have the setting
   */
  public List<TestedNode> nodesAt(Isolation isolation) {
    List<TestedNode> nodes = new ArrayList<>();
    for (Offer offer : offers) {
      Isolation own = settingOf(offer, isolation);
      try {
        offer.info().require(own);
      } catch (InvalidArgumentException e) {
        throw NodeNames.at(offer.node().label(), e);
      }
      if (own != isolation) {
        notes.add(
            "%s refuses %s, so its transactions ran at %s"
                .formatted(offer.node().label(), isolation, own));
      }
      nodes.add(new TestedNode(offer.node(), offer.transactions(), own));
    }
    return nodes;
  }

  /** Says where a node did not get the setting that the user would assume. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  /** A replica that takes no setting at all keeps the wanted one, and fails with its own words. */
  private static Isolation settingOf(Offer offer, Isolation wanted) {
    if (!offer.node().readOnly()) {
      return wanted;
    }
    Optional<Isolation> taken =
        offer.info().isolations().stream()
            .filter(setting -> setting != Isolation.NONE && setting.compareTo(wanted) <= 0)
            .sorted(Comparator.reverseOrder())
            .filter(setting -> takes(offer, setting))
            .findFirst();
    return taken.orElse(wanted);
  }

  /** A replica may list its primary's settings, so only an empty transaction can tell. */
  private static boolean takes(Offer offer, Isolation setting) {
    try {
      offer.transactions().execute(new Program(setting, List.of(Step.COMMIT)));
      return true;
    } catch (UnavailableException e) {
      throw NodeNames.at(offer.node().label(), e);
    } catch (ConflictException | OutcomeUnknownException e) {
      // The transaction began, so the setting was not what failed it.
      return true;
    } catch (RuntimeException e) {
      return false;
    }
  }
}
