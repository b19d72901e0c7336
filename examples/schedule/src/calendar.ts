import type { Slot } from "./slot.js";

export interface Booking {
  room: string;
  title: string;
  slot: Slot;
}

export interface Calendar {
  list(room: string): Promise<Booking[]>;
  add(booking: Booking): Promise<void>;
}

export class MemoryCalendar implements Calendar {
  private readonly bookings: Booking[] = [];

  async list(room: string): Promise<Booking[]> {
    return this.bookings.filter((booking) => booking.room === room);
  }

  async add(booking: Booking): Promise<void> {
    this.bookings.push(booking);
  }
}
