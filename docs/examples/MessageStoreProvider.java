import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** Gives {@link MessageStore} the URL {@code messages:DATA}, for every command. */
public final class MessageStoreProvider implements BackendProvider {
  @Override
  public Set<String> schemes() {
    return Set.of("messages");
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    MessageStore store = new MessageStore();
    Dataset.open(Path.of(url.substring("messages:".length()))).read(store, Progress.NONE);
    return store;
  }

  @Override
  public Location location(String url) {
    return Location.MEMORY;
  }
}
