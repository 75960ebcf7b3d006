// The calendar. A click or a drag only opens a form: nothing changes until the server has taken it.

const board = document.getElementById("calendar");
if (board) showCalendar(JSON.parse(board.dataset.settings));

function showCalendar(settings) {
  let calendar;
  let lastAnswer;

  async function refresh() {
    const response = await fetch(settings.events).catch(() => null);
    if (response?.redirected) return location.reload(); // signed out
    if (!response?.ok) return say("Não foi possível atualizar a agenda. O que está na tela pode estar desatualizado.");
    const answer = await response.text();
    if (answer === lastAnswer) return;
    lastAnswer = answer;
    const shown = JSON.parse(answer);
    if (calendar) Object.entries(shown).forEach(([name, value]) => calendar.setOption(name, value));
    else calendar = EventCalendar.create(board, { ...options, ...shown });
    board.ariaBusy = false;
  }

  /** What a form starts with, for a place on the calendar. */
  function place(date, column) {
    const [day, time] = date.toLocaleString("sv").split(" "); // Swedish dates are written as ISO ones
    const doctor = settings.byDoctor && column ? column.id : settings.doctor;
    return { start_day: day, start_time: time.slice(0, 5), doctor };
  }

  const options = {
    view: settings.week ? "timeGridWeek" : "resourceTimeGridDay",
    date: settings.day,
    timeZone: settings.offset,
    locale: "pt-BR",
    firstDay: 1,
    height: "100%",
    headerToolbar: { start: "", center: "", end: "" },
    allDaySlot: false,
    nowIndicator: true,
    slotDuration: "00:30",
    slotLabelInterval: "01:00",
    slotHeight: 42,
    slotEventOverlap: false,
    scrollTime: "07:00",
    columnWidth: "minmax(132px, 1fr)",
    dayHeaderFormat: { weekday: "short", day: "2-digit", month: "2-digit" },
    slotLabelFormat: { hour: "2-digit", minute: "2-digit" },
    eventTimeFormat: { hour: "2-digit", minute: "2-digit" },
    eventDurationEditable: false,
    eventContent: ({ event }) => ({ domNodes: event.extendedProps.lines ? card(event.extendedProps) : [] }),
    eventDidMount: ({ el, event, timeText }) => {
      const { lines, status } = event.extendedProps;
      if (lines) el.title = el.ariaLabel = [timeText, ...lines, status].filter(Boolean).join("\n");
    },
    eventClick: ({ event }) => event.extendedProps.address && openDrawer(event.extendedProps.address),
    dateClick: ({ date, resource }) => settings.writable && openDrawer("/agenda/novo", place(date, resource)),
    eventDrop: ({ event, newResource, revert }) => {
      openDrawer(`${event.extendedProps.address}/remarcar`, place(event.start, newResource));
      revert();
    },
  };

  board.classList.toggle("week", settings.week);
  board.classList.toggle("shaded", settings.week || settings.byDoctor || settings.byUnit);
  document.addEventListener("changed", refresh);
  setInterval(refresh, 10_000);
  refresh();
}

function card({ lines: [title, ...rest], status, by_agent, by_video }) {
  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children.filter(Boolean));
    return made;
  };
  const icon = (id) => document.getElementById(id).content.cloneNode(true);
  const marks = [by_agent && icon("by-agent"), by_video && icon("by-video")];
  const first = element("p", element("b", title), ...marks, status && element("em", status));
  return [first, ...rest.map((line) => element("p", element("span", line)))];
}
