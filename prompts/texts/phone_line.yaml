# On a call that the assistant does not serve: the clinic is paused, or the caller is outside the pilot
call_unserved: Olá! Aqui é o atendimento automático {of_clinic}.
call_again: Por favor, ligue de novo mais tarde.
call_if_emergency: Se for uma emergência, ligue para o SAMU, 192.

# Said only when the message has been queued
call_confirmation_follows: Vou mandar a confirmação pelo WhatsApp.
