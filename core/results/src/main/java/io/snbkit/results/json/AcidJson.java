package io.snbkit.results.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code acid}.
 *
 * @param nodes the nodes of a cluster, and none if the run had only one
 * @param nodesTested how many different nodes the sessions reached, of the {@code nodesKnown}
 * @param tests the tier of the schedules; each other tier has its own name
 * @param faultsTested the kinds of fault that were seen to strike
 */
public record AcidJson(
    String backend,
    @Nullable String isolation,
    @Nullable Boolean oneShot,
    @Nullable String claim,
    @Nullable String strongestModel,
    @Nullable Long seed,
    @Nullable Boolean allowStaleReads,
    List<String> tiers,
    List<String> tiersNotRun,
    List<String> notes,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Node> nodes,
    @Nullable Integer nodesKnown,
    @Nullable Integer nodesTested,
    List<String> allowedModels,
    List<Test> tests,
    List<Test> specification,
    List<Test> history,
    List<Test> updates,
    List<String> faultsTested,
    List<FaultJson> faults,
    @Nullable TimelineJson timeline)
    implements ResultFields {
  /** One node of a cluster, with the number of transactions that the tests sent to it. */
  public record Node(String name, @Nullable Boolean readOnly, @Nullable Long transactions) {}

  /**
   * The result of one test.
   *
   * @param forbidden whether the claim forbids the anomaly that the test looks for
   */
  public record Test(
      String name,
      String outcome,
      @Nullable Boolean forbidden,
      @Nullable String preventedBy,
      String detail,
      List<String> witness) {}
}
