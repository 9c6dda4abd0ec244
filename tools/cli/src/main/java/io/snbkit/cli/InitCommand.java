package io.snbkit.cli;

import io.snbkit.bi.generator.BiGenerator;
import io.snbkit.bi.generator.ExpectedFiles;
import io.snbkit.bi.scaffold.BiFiles;
import io.snbkit.queries.Pack;
import io.snbkit.queries.Project;
import io.snbkit.queries.scaffold.NewProject;
import io.snbkit.queries.scaffold.NewProject.Content;
import io.snbkit.queries.scaffold.WorkloadFiles;
import io.snbkit.queries.statements.Language;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.providers.VendorJars;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "init",
    description = {
      "Writes a project folder for your database.",
      "The folder gets snbkit.properties and the built-in queries for the URL, or else 29 commented"
          + " stubs. No file is ever overwritten, and no database is contacted.",
      "With --workload bi, the files go to queries/bi/, also in a project that you already have."
    },
    footer =
        "%nExamples:%n  snbkit init mydb --url jdbc:duckdb:snb.duckdb%n  snbkit init mydb --url"
            + " bolt://127.0.0.1:7687 --stubs%n  snbkit init mydb --url jdbc:sqlite:snb.db"
            + " --classpath sqlite-jdbc.jar%n  snbkit init mydb --url 'exec:python3 engine.py'%n"
            + "  snbkit init mydb --url jdbc:duckdb:snb.duckdb --workload bi")
final class InitCommand extends Subcommand {
  /** The workloads whose queries a project can hold. */
  enum Workload {
    INTERACTIVE,
    BI
  }

  @Parameters(
      index = "0",
      paramLabel = "DIR",
      description = "The project's folder. Query files that are already there are kept.")
  private Path folder;

  @Option(
      names = "--url",
      required = true,
      paramLabel = "URL",
      description =
          "The database: any jdbc: URL, bolt:, neo4j:, exec:COMMAND, or the URL of a backend that"
              + " needs no queries. A relative path in it starts from DIR.")
  private String url;

  @Option(
      names = "--classpath",
      paramLabel = "JARS",
      description = "The jars of a JDBC driver, a provider or an LDBC Db class, as for java -cp.")
  private String classPath = "";

  @Option(names = "--stubs", description = "Write stubs even if there are built-in queries.")
  private boolean stubs;

  @Option(
      names = "--language",
      paramLabel = "sql|cypher",
      description = "The language of the stubs (default: sql for jdbc:, and otherwise cypher).")
  private @Nullable Language language;

  @Option(
      names = "--workload",
      paramLabel = "interactive|bi",
      description = "The workload whose queries to write (default: interactive).")
  private Workload workload = Workload.INTERACTIVE;

  @Override
  public Integer call() {
    requireDecoded("--url", url);
    requireDecoded("--classpath", classPath);
    url = url.strip();
    if (url.matches("[\\w+.-]+:/*")) {
      throw wrongUsage("--url is only a scheme; add the database's address, file or command");
    }
    folder = folder.toString().isEmpty() ? Path.of(".") : folder;
    NewProject plan =
        NewProject.plan(
            new NewProject.Request(
                folder, url, classPath, stubs, Optional.ofNullable(language), workloadFiles()));
    describe(plan, plan.write());
    out().printf("%nNext:%n");
    List<String> steps = nextSteps(plan);
    for (int step = 0; step < steps.size(); step++) {
      out().printf("  %s. %s%n", step + 1, steps.get(step));
    }
    return ExitCode.PASSED;
  }

  private WorkloadFiles workloadFiles() {
    return workload == Workload.BI ? new BiFiles() : WorkloadFiles.INTERACTIVE;
  }

  private Path file() {
    return folder.resolve(Project.FILE);
  }

  private void describe(NewProject plan, List<Path> written) {
    String verb = written.contains(file()) ? "Wrote " : "Kept ";
    boolean madePrivate = plan.isPrivate() && written.contains(file());
    out().println(verb + file() + (madePrivate ? ", which holds a secret and is private" : ""));
    long count = written.stream().filter(path -> !path.equals(file())).count();
    if (plan.content() == Content.OWN_QUERIES) {
      out().println("Kept your query files in " + plan.queries());
    }
    if (count < plan.files().size()) {
      out().printf("Kept %s that %s already had%n", files(plan.files().size() - count), folder);
    }
    if (count > 0 && plan.content() == Content.PACK) {
      String pack = workloadFiles().pack(url).orElseThrow().name();
      out().printf("Wrote %s of the %s pack to %s%n", files(count), pack, folder);
    } else if (count > 0) {
      out().printf("Wrote %s with only comments to %s%n", files(count), plan.queries());
    }
    Path absolute = folder.toAbsolutePath().normalize();
    if (!plan.project().url().equals(url)) {
      out().println("The relative path in the URL starts from the project's folder, " + absolute);
    } else if (url.matches("(?is)exec:.*")) {
      out().println("The URL's command runs in the project's folder, " + absolute);
    }
  }

  private static String files(long count) {
    return count == 1 ? "1 file" : count + " files";
  }

  private List<String> nextSteps(NewProject plan) {
    List<String> steps = new ArrayList<>();
    boolean hasPack = Pack.forUrl(url).isPresent();
    if (lacksAJar()) {
      steps.add("Put the jars where the line classpath= of %s says.".formatted(file()));
    } else if (!namesJars(plan.project()) && !hasPack && url.matches("(?is)(jdbc|ldbc):.*")) {
      steps.add("Name your database's jars in the line classpath= of %s.".formatted(file()));
    }
    if (plan.content() == Content.PACK) {
      steps.add("Edit the queries in %s, or keep them as they are.".formatted(plan.queries()));
    } else if (!plan.files().isEmpty()) {
      steps.add(
          "Write the queries in %s. Each file says what to return.".formatted(plan.queries()));
    }
    steps.addAll(workload == Workload.BI ? biSteps(plan) : interactiveSteps(plan, hasPack));
    return steps;
  }

  private static boolean namesJars(Project project) {
    return project.properties().keySet().stream().anyMatch(Providers.CLASS_PATH::equalsIgnoreCase);
  }

  private List<String> biSteps(NewProject plan) {
    List<String> steps = new ArrayList<>();
    if (plan.content() == Content.PACK) {
      BiFiles.missingKeys(plan.project(), workloadFiles().pack(url).orElseThrow())
          .forEach(
              line ->
                  steps.add("Add the line %s to %s, for these queries.".formatted(line, file())));
    }
    Path data = folder.resolve("bi-data");
    String common =
        "--data %s --executions %s --target %s"
            .formatted(forAShell(data), BiGenerator.PARAMETER_ROWS, forAShell(folder));
    steps.add("snbkit bi generate --out " + forAShell(data));
    steps.add(
        "snbkit bi validate %s --expected %s"
            .formatted(common, forAShell(ExpectedFiles.ofFirstBatch(data))));
    steps.add(
        "snbkit bi run %s --params %s --batches %s --out %s"
            .formatted(
                common,
                forAShell(data.resolve(BiGenerator.PARAMETERS)),
                BiGenerator.BATCHES,
                forAShell(folder.resolve("bi-results"))));
    return steps;
  }

  private List<String> interactiveSteps(NewProject plan, boolean hasPack) {
    List<String> steps = new ArrayList<>();
    String lines = "the lines load= and reset= of " + file();
    if (plan.content() == Content.NO_QUERIES) {
      steps.add(
          "If snbkit cannot load and reset this backend itself, fill in %s.".formatted(lines));
    } else if (!hasPack) {
      steps.add(
          "Fill in %s, or put their statements in %s."
              .formatted(lines, plan.queries().resolve("graph")));
    } else if (plan.content() != Content.PACK) {
      steps.add("snbkit loads its pack's schema. For your own, fill in %s.".formatted(lines));
    }
    steps.add(
        "snbkit check --target %s --out %s"
            .formatted(forAShell(folder), forAShell(folder.resolve("results"))));
    return steps;
  }

  private boolean lacksAJar() {
    try {
      VendorJars.entries(classPath);
      return false;
    } catch (InvalidArgumentException e) {
      return true;
    }
  }
}
