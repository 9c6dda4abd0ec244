package io.snbkit.report.page;

import java.util.List;

/**
 * What a template is given.
 *
 * @param workload the name of the benchmark's workload
 * @param kind what sort of report this is, such as {@code Benchmark report}
 */
public record Page(
    String workload,
    String kind,
    String name,
    String origin,
    String notice,
    List<Section> sections) {
  public static final String INTERACTIVE = "Interactive v1";
  public static final String BI = "Business Intelligence";
}
