/** Every check, on a sample and the reference server. Not public API. */
@NullMarked
package io.snbkit.audit.demo;

import org.jspecify.annotations.NullMarked;
