package io.snbkit.queries.internal.project;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphCounter;
import io.snbkit.dataset.Progress;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.Project;
import io.snbkit.queries.QueryProvider;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Secrets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Opens a project folder, and loads and resets it with its commands or through its URL. */
public final class ProjectProvider
    implements BackendProvider, BulkLoader, Resettable, GraphCounter {
  /** A project, the provider of its URL, and the settings for that provider. */
  private record Target(Project project, BackendProvider provider, Map<String, String> settings) {
    static Target of(String url, Map<String, String> given) {
      Project project = ProjectProvider.project(url).onNodeOf(given).onDiskOf(given);
      Map<String, String> settings = project.settings(given);
      BackendProvider provider = Providers.of(project.url(), settings);
      return new Target(
          project,
          provider instanceof QueryProvider queries ? queries.of(project) : provider,
          settings);
    }

    String url() {
      return project.url();
    }

    Backend open() {
      return provider.open(url(), settings);
    }

    Optional<BulkLoader> loader() {
      return provider instanceof BulkLoader own && own.canLoad(url(), settings)
          ? Optional.of(own)
          : Optional.empty();
    }

    boolean canLoad() {
      return project.loadCommand().isPresent() || loader().isPresent();
    }

    Optional<Runnable> reset() {
      Optional<Runnable> command =
          project.resetCommand().map(own -> () -> own.runAloud("the reset command"));
      return command.or(() -> Providers.resetAction(provider, url(), settings));
    }

    InvalidArgumentException unable(String verb) {
      return new InvalidArgumentException(
          "snbkit cannot %1$s %2$s by itself; add the line %1$s=COMMAND to %3$s"
              .formatted(verb, Secrets.url(url()), project.folder().resolve(Project.FILE)));
    }
  }

  private static Project project(String url) {
    return Project.at(url)
        .orElseThrow(() -> new InvalidArgumentException(url + " does not exist; check the path"));
  }

  @Override
  public Set<String> schemes() {
    return Set.of(Providers.PROJECT);
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    return Target.of(url, settings).open();
  }

  @Override
  public BackendInfo describe(String url, Map<String, String> settings) {
    Target target = Target.of(url, settings);
    return target.provider().describe(target.url(), target.settings());
  }

  @Override
  public Location location(String url) {
    Project project = project(url);
    return knownProvider(project).map(own -> own.location(project.url())).orElse(Location.SERVER);
  }

  @Override
  public Map<String, String> settingsBehind(String url) {
    Project project = project(url);
    Map<String, String> behind = new HashMap<>(project.properties());
    knownProvider(project).ifPresent(own -> behind.putAll(own.settingsBehind(project.url())));
    return behind;
  }

  /** Returns nothing if only the jars of a command's {@code --classpath} have the provider. */
  private static Optional<BackendProvider> knownProvider(Project project) {
    return Providers.find(project.url(), project.settings(Map.of()));
  }

  @Override
  public boolean canLoad(String url, Map<String, String> settings) {
    return Target.of(url, settings).canLoad();
  }

  @Override
  public List<Step> load(
      String url, Map<String, String> settings, Dataset dataset, Progress progress) {
    Target target = Target.of(url, settings);
    Project project = target.project().withData(dataset);
    Optional<ShellCommand> command = project.loadCommand();
    // A loader knows only its own schema, and the project's queries may be for another.
    boolean mayBeUnknownToLoader = command.isPresent() || project.queriesFolder().isPresent();
    if (mayBeUnknownToLoader
        && target.canLoad()
        && new GraphSearch(project, target::open, target.provider() instanceof QueryProvider)
            .keepsEarlierLoad(dataset, settings, progress)) {
      return List.of();
    }
    List<Step> steps =
        command.isPresent()
            ? List.of(new Step("load command", command.get().runAloud("the load command")))
            : target
                .loader()
                .orElseThrow(() -> target.unable("load"))
                .load(target.url(), target.settings(), dataset, progress);
    if (!project.isOnScratchDisk()
        && Stream.of(command, project.resetCommand(), project.startCommand(), project.killCommand())
            .anyMatch(Optional::isPresent)) {
      new LoadRecord(project.data().orElseThrow(), GraphSearch.personsOf(dataset))
          .saveIn(project.folder());
    }
    return steps;
  }

  @Override
  public boolean canReset(String url, Map<String, String> settings) {
    return Target.of(url, settings).reset().isPresent();
  }

  @Override
  public void reset(String url, Map<String, String> settings) {
    Target target = Target.of(url, settings);
    boolean lacksData =
        target.project().data().isEmpty() && System.getenv(Project.DATA_VARIABLE) == null;
    if (lacksData
        && target
            .project()
            .resetCommand()
            .filter(own -> own.line().contains(Project.DATA_VARIABLE))
            .isPresent()) {
      throw new InvalidArgumentException(
          "the reset command of %s uses $%s, and snbkit has loaded no data set there; run 'snbkit load' first, or set that variable"
              .formatted(url, Project.DATA_VARIABLE));
    }
    target.reset().orElseThrow(() -> target.unable("reset")).run();
  }

  @Override
  public Map<String, Long> count(String url, Map<String, String> settings) {
    Target target = Target.of(url, settings);
    return target.provider() instanceof GraphCounter own
        ? own.count(target.url(), target.settings())
        : Map.of();
  }
}
