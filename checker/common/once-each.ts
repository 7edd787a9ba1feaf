/** Does the work for each key once. A failure is not kept, because the next try may succeed. */
export class OnceEach<Key, Value> {
  private readonly started = new Map<Key, Promise<Value>>();

  get(key: Key, work: () => Promise<Value>): Promise<Value> {
    if (!this.started.has(key)) {
      const working = work();
      this.started.set(key, working);
      working.catch(() => this.started.delete(key));
    }
    return this.started.get(key)!;
  }
}
