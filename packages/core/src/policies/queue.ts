export interface Place<T> {
  readonly value: T;
  queued: boolean;
  previous: Place<T> | undefined;
  next: Place<T> | undefined;
}

/** First in, first out, and an entry can leave from the middle: all in constant time. */
export class Queue<T> {
  size = 0;
  #first: Place<T> | undefined;
  #last: Place<T> | undefined;

  add(value: T): Place<T> {
    const place: Place<T> = { value, queued: true, previous: this.#last, next: undefined };
    if (this.#last) this.#last.next = place;
    else this.#first = place;
    this.#last = place;
    this.size += 1;
    return place;
  }

  shift(): T | undefined {
    const place = this.#first;
    if (place) this.remove(place);
    return place?.value;
  }

  /** Does nothing if the entry has left already. */
  remove(place: Place<T>): void {
    if (!place.queued) return;
    const { previous, next } = place;
    // A hung operation keeps its entry for ever, and through these links it would keep all that came after.
    place.previous = place.next = undefined;
    place.queued = false;
    if (previous) previous.next = next;
    else this.#first = next;
    if (next) next.previous = previous;
    else this.#last = previous;
    this.size -= 1;
  }
}
