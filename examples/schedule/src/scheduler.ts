import type { Booking, Calendar } from "./calendar.js";
import { overlaps, type Slot } from "./slot.js";

export interface Room {
  name: string;
  seats: number;
}

export interface Meeting {
  title: string;
  people: number;
  slot: Slot;
}

export class Scheduler {
  constructor(
    private readonly rooms: Room[],
    private readonly calendar: Calendar,
  ) {}

  async isFree(room: Room, slot: Slot): Promise<boolean> {
    const bookings = await this.calendar.list(room.name);
    return !bookings.some((booking) => overlaps(booking.slot, slot));
  }

  /** Books the smallest free room that seats everyone. Returns null when there is none. */
  async book(meeting: Meeting): Promise<Booking | null> {
    const bigEnough = this.rooms.filter((room) => room.seats >= meeting.people).sort((a, b) => a.seats - b.seats);
    for (const room of bigEnough) {
      const free = this.isFree(room, meeting.slot);
      if (!free) continue;

      const booking = { room: room.name, title: meeting.title, slot: meeting.slot };
      await this.calendar.add(booking);
      return booking;
    }
    return null;
  }
}
