from threading import Timer

from app.ui.shell.threads import Mailbox


def test_a_letter_posted_during_delivery_does_not_keep_the_loop_awake():
    mailbox, delivered = Mailbox(), []
    mailbox.post(mailbox.post, delivered.append, "second")
    mailbox.deliver()
    mailbox.wait(0)
    assert (delivered, mailbox._arrived.is_set()) == (["second"], False)


def test_delivery_goes_on_until_what_is_awaited_has_come():
    mailbox, delivered = Mailbox(), []
    Timer(0.01, mailbox.post, (delivered.append, "saved")).start()
    mailbox.deliver_while(lambda: not delivered, 60)
    assert delivered == ["saved"]


def test_delivery_gives_up_on_what_does_not_come():
    mailbox, delivered = Mailbox(), []
    mailbox.post(delivered.append, "something else")
    mailbox.deliver_while(lambda: True, 0.05)
    assert delivered == ["something else"]
