package stormpot;

public interface Poolable {}
