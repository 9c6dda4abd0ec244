package io.snbkit.acid;

import io.snbkit.sdk.UnavailableException;
import java.util.Set;

/**
 * Causes and heals the faults of one node. A method throws {@link UnavailableException} if it
 * cannot do its work. That it returns does not prove the effect, so a check also watches the node.
 */
public interface NodeControl {
  /** This control is for a node that can only be talked to. */
  NodeControl NONE =
      new NodeControl() {
        @Override
        public Set<Fault> faults() {
          return Set.of();
        }

        @Override
        public void inject(Fault fault) {
          throw new UnavailableException("this node has no way to " + fault);
        }

        @Override
        public void heal(Fault fault) {}
      };

  /** Returns the faults that this control can both cause and heal. */
  Set<Fault> faults();

  void inject(Fault fault);

  /** Restarts, resumes or reconnects the node, which may still be recovering afterwards. */
  void heal(Fault fault);

  /** Appoints a successor of this killed node, if the database does not elect one by itself. */
  default void failOver() {}
}
