package io.snbkit.bi.scaffold;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.queries.BiSource;
import io.snbkit.queries.Pack;
import io.snbkit.queries.Project;
import io.snbkit.queries.scaffold.WorkloadFiles;
import io.snbkit.queries.statements.Language;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.text.EnumNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives a project a file for each of BI's reads, and for the writes and the counts. */
public final class BiFiles implements WorkloadFiles {
  @Override
  public String subfolder() {
    return "bi";
  }

  @Override
  public Optional<Pack> pack(String url) {
    return BiTargets.packFor(url);
  }

  @Override
  public List<String> names() {
    return Stream.concat(
            Stream.of(BiQuery.values()).map(BiQuery::name), WriteReference.FILES.stream())
        .map(name -> QueryFolder.BI + name)
        .toList();
  }

  @Override
  public List<String> loaders() {
    return List.of(QueryFolder.BI + "load");
  }

  @Override
  public Optional<String> description(String name) {
    return Stream.of(BiQuery.values())
        .filter(query -> name.equals(QueryFolder.BI + query))
        .findAny()
        .map(ReadReference::text);
  }

  @Override
  public String stub(String name, Language language) {
    return description(name)
        .map(text -> text + "\n" + WorkloadFiles.invitation(language))
        .orElseGet(
            () ->
                WriteReference.text(name.substring(QueryFolder.BI.length()), language)
                    + "\nWrite the statements below. Until then, this file counts as missing.");
  }

  /** Lists the lines that a project's properties lack, for a copy of this pack to work in it. */
  public static List<String> missingKeys(Project project, Pack pack) {
    ValueStyle needed = BiSource.of(pack).style();
    ValueStyle present = BiSource.styleOf(project, Optional.of(pack));
    List<String> lines = new ArrayList<>();
    if (present.dates() != needed.dates()) {
      lines.add("bi.dates=" + EnumNames.id(needed.dates()));
    }
    if (present.lists() != needed.lists()) {
      lines.add("bi.lists=" + EnumNames.id(needed.lists()));
    }
    return lines;
  }
}
